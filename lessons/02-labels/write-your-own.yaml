format: 1
type: yaml
title: {en: A form of your own, zh: 自己填一张表}
text:
  en: |
    Li Si wants a room with the label `floor=$floor`. Replace `# ...` with a `nodeSelector`, lined up with `containers`.

    Be careful: a label's value is always text, and YAML reads $floor without quotes as a number.
  zh: |
    李四想去带有 `floor=$floor` 标签的教室。把 `# ...` 换成一个 `nodeSelector`，和 `containers` 对齐。

    有个小陷阱：标签的值永远是文本，而光写一个 $floor，YAML 会把它当成数字。

variants:
  floor: [2, 3, 4]
  up, down: [room-2, room-1]

nodes:
  $up: {labels: {floor: $floor}}
  $down: {labels: {floor: 1}}
pods:
  xiao-hong: {node: $up, cpu: 1, memory: 2Gi}

files:
  li-si.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: li-si
    spec:
      containers:
        - name: student
          image: nginx
      # ...
may: [node-selector, node-affinity]

goals:
  - say: {en: Li Si sits on floor $floor., zh: 李四坐在 $floor 楼。}
    runs: li-si
    on: $up
  - say:
      en: "If `$up` is closed, he waits: only a room on floor $floor will do."
      zh: "`$up` 关门时他就等着：只有 $floor 楼的教室才行。"
    before: [kubectl cordon $up]
    pending: li-si
    cases:
      - before:
          - nodes:
              annexe-1: {labels: {floor: 1}}
              annexe-2: {labels: {floor: 2}}
              annexe-3: {labels: {floor: 3}}
              annexe-4: {labels: {floor: 4}}
              annexe-5: {labels: {floor: 5}}
              hall: {}
        could_use: li-si
        on: floor=$floor
        also: [{selects: li-si, on: floor=$floor}]

hints:
  - en: "Write `nodeSelector:`, and under it, two spaces further in, a line like `key: value`."
    zh: "先写 `nodeSelector:`，下一行多缩进两个空格，写成 `键: 值`。"
  - en: 'Quotes make a number into text: `"$floor"`.'
    zh: 加上引号，数字就成了文本：`"$floor"`。

solution:
  fill: |
    nodeSelector:
      floor: "$floor"
mistakes:
  bare-number:
    answer: {fill: "nodeSelector: {floor: $floor}"}
    say:
      en: Kubernetes wants text here, and got a number. Put the value in quotes.
      zh: Kubernetes 这里要的是文本，收到的却是数字。给值加上引号。
  equals-sign:
    answer: {fill: "nodeSelector: floor=$floor"}
    say:
      en: "`key=value` is for the terminal. In YAML, write `key: value` on its own line under `nodeSelector:`."
      zh: "`键=值` 是终端里的写法。在 YAML 里，要在 `nodeSelector:` 下面另起一行，写成 `键: 值`。"
why:
  en: Quote any label value that looks like a number. The same goes for `true`, `false`, `yes` and `no`.
  zh: 标签的值只要看起来像数字，就加上引号。`true`、`false`、`yes`、`no` 也一样。
