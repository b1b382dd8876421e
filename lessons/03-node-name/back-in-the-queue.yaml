format: 1
type: yaml
title: {en: Back in the queue, zh: 还是回去排队吧}
text:
  en: |
    The choir needs a piano, so someone wrote the piano room's name on its form. That works today. But next week `$old`
    closes for repairs, and a new piano room opens.

    Replace `nodeName` with a rule that says what the choir really needs.
  zh: |
    合唱团需要钢琴，有人就把琴房的名字直接写到了表上。眼下没问题，可下周 `$old` 要关门维修，另有一间新琴房启用。

    去掉 `nodeName`，换一条规则，写出合唱团真正需要的东西。

variants:
  old, plain: [room-1, room-2]

nodes:
  $old: {labels: {music: piano}}
  $plain: {labels: {music: drums}}

files:
  choir.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: choir
    spec:
      replicas: 3
      selector:
        matchLabels:
          app: choir
      template:
        metadata:
          labels:
            app: choir
        spec:
          containers:
            - name: student
              image: nginx
          nodeName: $old
may: [node-name, node-selector, node-affinity]

goals:
  - say:
      en: With `$old` closed and a new piano room open, the scheduler sends all three to the new one.
      zh: "`$old` 关门、新琴房启用后，调度器把三个人都安排到新琴房。"
    before:
      - kubectl cordon $old
      - nodes: {room-3: {labels: {music: piano}}}
    runs: choir
    on: room-3
    also: [{scheduled: choir, by: default-scheduler}]
  - say:
      en: With no piano room open, they wait, whatever other rooms there are.
      zh: 没有琴房开着时，不管还有什么别的教室，他们都等着。
    before: [kubectl cordon $old, {nodes: {annexe: {labels: {music: violin}}, hall: {}}}]
    pending: choir

hints:
  - en: What does the sign on `$old` say? Ask for that, with a `nodeSelector`.
    zh: "`$old` 的门牌上写着什么？用 `nodeSelector` 去要它。"

solution:
  replace: {"nodeName: $old": "nodeSelector:\n        music: piano"}
mistakes:
  no-rule:
    answer: {replace: {"nodeName: $old": ""}}
    say:
      en: The scheduler is back, but nothing tells it about the piano. Select the label.
      zh: 调度器是回来了，可没人告诉它要有钢琴。把那个标签写进选择器。
  keeps-the-name:
    answer: {replace: {"nodeName: $old": "nodeName: $old\n      nodeSelector: {music: piano}"}}
    say:
      en: While `nodeName` is there, the scheduler is skipped, whatever else you add. Remove it.
      zh: 只要 `nodeName` 还在，再加什么都会绕过调度器。把它删掉。
why:
  en: |
    Today the board looks the same. But a label describes a need, which any node can meet, and the scheduler is back to
    respect closed doors.
  zh: 今天的看板看不出区别。但标签说的是需求，哪个节点都可以来满足；调度器也回来了，关着的门不会再被硬闯。
