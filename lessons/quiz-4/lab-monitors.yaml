format: 1
type: yaml
title:
  en: A technician in each lab
  zh: 每间实验室一名实验员
text:
  en: |
    Every room labelled `use=$use` needs a technician, and no other room does. Some such rooms have a `goggles` taint.
    Finish the DaemonSet.
  zh: 带 `use=$use` 标签的教室都需要一名实验员，别的教室不需要。其中有些带着 `goggles` 污点。请补全这个 DaemonSet。

variants:
  use: [lab, workshop]
  one, two, plain: [room-1, room-2, room-3]

nodes:
  $one: {labels: {use: $use}}
  $two: {labels: {use: $use}, taints: "goggles=required:NoSchedule"}
  $plain: {}

files:
  technician.yaml: |
    apiVersion: apps/v1
    kind: DaemonSet
    metadata:
      name: technician
    spec:
      selector:
        matchLabels:
          app: technician
      template:
        metadata:
          labels:
            app: technician
        spec:
          containers:
            - name: student
              image: nginx
          # ...
may: [tolerations, node-selector, node-affinity]

goals:
  - say:
      en: Exactly the `use=$use` rooms have one, even after a new one and a new gym open.
      zh: 恰好是 `use=$use` 的教室各有一名；再新开一间这样的教室和一间体育馆，也是如此。
    after: [{nodes: {annexe: {labels: {use: $use}}, gym: {labels: {use: gym}}}}]
    one_per_node: technician
    on: use=$use
    also: [{selects: technician, on: use=$use}]

solution:
  fill: |
    nodeSelector:
      use: $use
    tolerations:
      - key: goggles
        operator: Exists
also_right:
  - from: solution
    replace: {"operator: Exists": "value: required\n          effect: NoSchedule"}
why:
  en: The selector narrows the list of nodes, and the toleration keeps the tainted ones on it.
  zh: 选择器缩小节点的范围，容忍度让带污点的节点不被漏掉。
