format: 1
type: yaml
title: {en: Half a wish, zh: 只改了一半的心愿}
text:
  en: |
    Wang Wu would like to sit with $friend.en. Following an article, he took a hard rule and just changed `required` to
    `preferred`. Kubernetes refuses it.

    Finish the job.
  zh: |
    王五希望能和$friend.zh同桌。他照着一篇文章，把硬性规则里的 `required` 直接改成了 `preferred`，结果 Kubernetes 不收。

    帮他改完。

variants:
  with, other: [room-1, room-2]
  friend: [{name: xiao-hong, en: Xiao Hong, zh: 小红}, {name: li-si, en: Li Si, zh: 李四}]

nodes:
  $with: {}
  $other: {}
pods:
  $friend.name: {node: $with, cpu: 2, memory: 4Gi}
  zhang-san: {node: $other}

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
        podAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: $friend.name
              topologyKey: kubernetes.io/hostname
may: [pod-affinity]

goals:
  - say:
      en: He sits with $friend.en, and prefers that to an empty room or a stranger's.
      zh: 他和$friend.zh坐在一起；空教室和陌生人的教室都比不上这里。
    together: wang-wu
    with: $friend.name
    cases:
      - before:
          - nodes:
              annexe: {}
              hall: {}
          - pods:
              visitor: {node: hall}
        prefers: wang-wu
        order: $with
  - say: {en: "If that room is closed, he still gets a seat.", zh: 那间关门时，他照样有座位。}
    before: [kubectl cordon $with]
    runs: wang-wu

hints:
  - en: "Each item of a soft list has just two fields: `weight` and `podAffinityTerm`."
    zh: 软性列表里的每一项只有两个字段：`weight` 和 `podAffinityTerm`。
  - en: Both `labelSelector` and `topologyKey` go inside `podAffinityTerm`, two spaces further in.
    zh: "`labelSelector` 和 `topologyKey` 都要放进 `podAffinityTerm`，再缩进两个空格。"

solution:
  replace:
    "- labelSelector:": "- weight: 50\n          podAffinityTerm:\n            labelSelector:"
    "matchLabels:": "  matchLabels:"
    "app: ": "  app: "
    "topologyKey:": "  topologyKey:"
mistakes:
  hard-again:
    answer: {replace: {preferredDuring: requiredDuring}}
    say:
      en: |
        That is valid, but it is a must again, and can leave him waiting. Keep `preferred`, and change what is under it.
      zh: 这样是合法了，可又变回了“必须”，他可能得站走廊。保留 `preferred`，改它下面的内容。
  key-outside:
    answer: {from: solution, replace: {"  topologyKey:": "topologyKey:"}}
    say:
      en: "`topologyKey` is part of the term. Line it up with `labelSelector`."
      zh: "`topologyKey` 是条件的一部分，要和 `labelSelector` 对齐。"
why:
  en: |
    A hard rule is a list of terms. A soft rule is a list of *weighted* terms, so each needs a `weight` and a
    `podAffinityTerm`.
  zh: 硬性规则是一串条件；软性规则是一串**带权重的**条件，所以每项都要有 `weight` 和 `podAffinityTerm`。
