format: 1
type: yaml
title: {en: Zhang San changes his rule, zh: 张三想通了}
text:
  en: |
    Zhang San's feet hurt. He would still like $who.en, but any seat is better than the corridor.

    He has changed the long word already. Replace `# ...` with one wish: a `weight` from 1 to 100, and a `preference`
    that holds `matchExpressions`.
  zh: |
    张三站得脚疼。他还是想上$who.zh的课，不过坐哪儿都比站走廊强。

    长单词他已经改好了。把 `# ...` 换成一个心愿：一个 1 到 100 的 `weight`，再加一个 `preference`，里面写 `matchExpressions`。

variants:
  liked, other: [room-1, room-2]
  who: [{label: wang, en: Teacher Wang, zh: 王老师}, {label: zhao, en: Teacher Zhao, zh: 赵老师}]

nodes:
  $liked: {labels: {teacher: $who.label}}
  $other: {labels: {teacher: li}}
pods:
  li-si: {node: $liked, cpu: 2, memory: 4Gi}

files:
  zhang-san.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: zhang-san
    spec:
      containers:
        - name: student
          image: nginx
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            # ...
may: [node-affinity]

goals:
  - say:
      en: He sits with $who.en, although that room is fuller, and likes no other room as much.
      zh: 他坐进$who.zh的教室，哪怕那里更挤；别的教室他都没这么喜欢。
    runs: zhang-san
    on: $liked
    cases:
      - before:
          - nodes:
              annexe: {labels: {teacher: chen}}
              hall: {}
        prefers: zhang-san
        order: teacher=$who.label
  - say:
      en: If that room is closed, he takes any other.
      zh: 那间教室关门时，别的哪间他都肯去。
    before: [kubectl cordon $liked]
    runs: zhang-san
    cases:
      - before:
          - nodes:
              annexe: {labels: {teacher: chen}}
              hall: {}
        could_use: zhang-san

hints:
  - en: "Start with `- weight: 50`. On the next line, `preference:` lines up with `weight`."
    zh: "先写 `- weight: 50`。下一行的 `preference:` 要和 `weight` 对齐。"
  - en: |
      A wish has this shape:

      ```yaml
      - weight: 50
        preference:
          matchExpressions:
            - key: teacher
              operator: In
              values:
                - …
      ```
    zh: |
      心愿的格式如下：

      ```yaml
      - weight: 50
        preference:
          matchExpressions:
            - key: teacher
              operator: In
              values:
                - …
      ```

solution:
  fill: |
    - weight: 50
      preference:
        matchExpressions:
          - key: teacher
            operator: In
            values:
              - $who.label
also_right:
  - fill: "- {weight: 1, preference: {matchExpressions: [{key: teacher, operator: In, values: [$who.label]}]}}"
mistakes:
  no-weight:
    answer: {fill: "- preference: {matchExpressions: [{key: teacher, operator: In, values: [$who.label]}]}"}
    say:
      en: Every wish needs a `weight` from 1 to 100, even if it is the only one.
      zh: 每个心愿都要有 1 到 100 的 `weight`，只有一个心愿也不例外。
  hard-shape:
    answer: {fill: "nodeSelectorTerms: [{matchExpressions: [{key: teacher, operator: In, values: [$who.label]}]}]"}
    say:
      en: |
        `nodeSelectorTerms` belongs to the hard rule. The soft one is a list, and each item has a `weight` and a
        `preference`.
      zh: "`nodeSelectorTerms` 是硬性规则的写法。软性规则是一个列表，每项都有 `weight` 和 `preference`。"
why:
  en: |
    The other room gets points for being emptier, but his wish is worth more. Now try `weight: 1`, and he stays: a
    weight is only compared with those of his *other* wishes.
  zh: "心愿加的分，超过了另一间因为空而多得的分。不妨改成 `weight: 1` 试试，他还是坐那儿：权重只是拿来和他的**其他**心愿比的。"
