format: 1
type: yaml
title: {en: A must has no weight, zh: “必须”没有权重}
text:
  en: |
    Wang Wu **must** be in the $side.en building, and there he **would like** a piano. An article told him that weights
    rank hard rules, so he wrote two, and Kubernetes refuses his form.

    Keep the building as a hard rule, and make the piano a soft one.
  zh: |
    王五**必须**在$side.zh上课，在这个前提下**最好**有钢琴。有篇文章说硬性规则可以按权重排先后，他就写了两条，结果 Kubernetes 不收。

    把楼保留为硬性规则，把钢琴改成软性规则。

variants:
  best, plain, far: [room-2, room-1, room-3]
  side: [{en: east, not: west, zh: 东楼}, {en: west, not: east, zh: 西楼}]

nodes:
  $best: {labels: {building: $side.en, music: piano}}
  $plain: {labels: {building: $side.en}}
  $far: {labels: {building: $side.not, music: piano}}
pods:
  xiao-hong: {node: $best, cpu: 1, memory: 2Gi}

files:
  wang-wu.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: wang-wu
    spec:
      containers:
        - name: student
          image: nginx
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - key: building
                    operator: In
                    values:
                      - $side.en
              - weight: 50
                matchExpressions:
                  - key: music
                    operator: In
                    values:
                      - piano
may: [node-affinity, node-selector]

goals:
  - say:
      en: He sits in `$best`, which has both. No other instrument is as good as a piano.
      zh: 他坐进两样都有的 `$best`。别的乐器都比不上钢琴。
    runs: wang-wu
    on: $best
    cases:
      - before:
          - nodes:
              annexe: {labels: {building: $side.en, music: drums}}
              hall: {labels: {music: piano}}
              tower: {labels: {building: north, music: piano}}
        prefers: wang-wu
        order: music=piano
  - say:
      en: If it is closed, he has no piano, and sits in `$plain`.
      zh: 那间关门时，他放弃钢琴，去 `$plain`。
    before: [kubectl cordon $best]
    runs: wang-wu
    on: $plain
  - say:
      en: "If the whole $side.en building is closed, he waits: no other building will do."
      zh: 整个$side.zh都关门时他就等着：别的楼都不行。
    before: [kubectl cordon $best $plain]
    pending: wang-wu
    cases:
      - before:
          - nodes:
              annexe: {labels: {building: $side.en, music: drums}}
              hall: {labels: {music: piano}}
              tower: {labels: {building: north, music: piano}}
        could_use: wang-wu
        on: building=$side.en
        also: [{selects: wang-wu, on: building=$side.en}]

hints:
  - en: |
      The lines from `- weight` on go under `preferredDuringSchedulingIgnoredDuringExecution:`, which lines up with `required…`.
    zh: 从 `- weight` 起的几行要挪到 `preferredDuringSchedulingIgnoredDuringExecution:` 下面，这个长单词和 `required…` 对齐。
  - en: In a wish, `matchExpressions` sits inside `preference`.
    zh: 在心愿里，`matchExpressions` 要写在 `preference` 里面。

solution:
  replace:
    "          - weight: 50\n": "      preferredDuringSchedulingIgnoredDuringExecution:\n        - weight: 50\n          preference:\n"
mistakes:
  two-terms:
    answer: {replace: {"- weight: 50\n            matchExpressions:": "- matchExpressions:"}}
    say:
      en: Two hard terms mean "either will do", so a piano in the other building passes. Make the piano a wish.
      zh: 两项硬性条件的意思是“哪样都行”，于是另一栋楼的琴房也过关了。把钢琴写成心愿。
  both-hard:
    answer: {replace: {"          - weight: 50\n            matchExpressions:\n": ""}}
    say:
      en: Now the piano is a must too, and he would stand in the corridor for it. It should only add points.
      zh: 这下钢琴也成了“必须”，没有琴他就得站走廊。钢琴只该用来加分。
why:
  en: |
    A hard rule is yes or no, so it has nothing to weigh. It filters out `$far`; then the wish ranks the two rooms that
    are left.
  zh: 硬性规则只有“行”和“不行”，谈不上轻重。它先过滤掉 `$far`，心愿再给剩下的两间排名。
