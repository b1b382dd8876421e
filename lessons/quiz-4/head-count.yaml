format: 1
type: choice
title:
  en: Count the helpers
  zh: 数数有几名班级助手
text:
  en: How many pods does this DaemonSet make on the cluster shown?
  zh: 在图中的集群里，这个 DaemonSet 会创建几个 Pod？

variants:
  open, closed, wet, west: [room-1, room-2, room-3, room-4]

nodes:
  $open: {labels: {wing: east}}
  $closed: {labels: {wing: east}, cordoned: true}
  $wet: {labels: {wing: east}, taints: "wet=paint:NoSchedule"}
  $west: {labels: {wing: west}}

files:
  helper.yaml: |
    apiVersion: apps/v1
    kind: DaemonSet
    metadata:
      name: helper
    spec:
      selector:
        matchLabels:
          app: helper
      template:
        metadata:
          labels:
            app: helper
        spec:
          containers:
            - name: student
              image: nginx
          nodeSelector:
            wing: east
proof:
  - {one_per_node: helper, on: [$open, $closed]}

options:
  - right:
      en: Two, both running
      zh: 两个，都在运行
  - wrong:
      en: One, which is running
      zh: 一个，在运行
    why:
      en: A cordon does not stop a DaemonSet.
      zh: 封锁拦不住 DaemonSet。
  - wrong:
      en: Three, all running
      zh: 三个，都在运行
    why:
      en: It does not tolerate your own taints unless you say so.
      zh: 你自己加的污点，不写容忍度它就忍不了。
  - wrong:
      en: Three, one of them Pending
      zh: 三个，其中一个 Pending
    why:
      en: For a node with an untolerated taint, no pod is made at all.
      zh: 对带着未容忍污点的节点，Pod 根本不会创建。
why:
  en: Three nodes match the selector. The taint takes one off the list; the cordon does not.
  zh: 符合选择器的有三个节点。污点让其中一个落选，封锁则不会。
