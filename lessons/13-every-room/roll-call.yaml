format: 1
type: multiple
title:
  en: Which rooms get one?
  zh: 哪些房间有助手？
text:
  en: This DaemonSet has no tolerations of its own. Tick every room that gets a helper.
  zh: 这个 DaemonSet 自己没写任何容忍度。勾选所有会有班级助手的房间。

variants:
  closed, draughty, wet: [room-1, room-2, room-3]

nodes:
  $closed: {cordoned: true}
  $draughty: {taints: "draughty=yes:PreferNoSchedule"}
  $wet: {taints: "wet=paint:NoSchedule"}
  store-room: {cpu: 1, labels: {use: store}}
  staff-room: {taints: "node-role.kubernetes.io/control-plane:NoSchedule"}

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
proof:
  - {one_per_node: helper, on: [$closed, $draughty, store-room]}

options:
  - right:
      en: "`store-room`, which is small and has no taint"
      zh: "`store-room`：很小，没有污点"
  - right:
      en: "`$closed`, which is cordoned"
      zh: "`$closed`：已封锁"
  - right:
      en: "`$draughty`, with a `PreferNoSchedule` taint"
      zh: "`$draughty`：带 `PreferNoSchedule` 污点"
  - wrong:
      en: "`$wet`, with a `NoSchedule` taint"
      zh: "`$wet`：带 `NoSchedule` 污点"
    why:
      en: Nothing tolerates a taint of your own unless you write it.
      zh: 你自己加的污点，不写容忍度就没人能忍。
  - wrong:
      en: "`staff-room`, the control plane"
      zh: "`staff-room`：控制平面"
    why:
      en: The control-plane taint is not among the automatic tolerations.
      zh: 自动添加的容忍度里，没有控制平面的污点。
hints:
  - en: Which of these are filters? And which of those does a DaemonSet tolerate automatically?
    zh: 这几样里哪些是过滤？其中哪个是 DaemonSet 自动容忍的？
why:
  en: |
    A cordon is tolerated automatically. `PreferNoSchedule` only lowers a score, and each helper is made for one
    room, so scores do not matter.
  zh: 封锁是自动容忍的。`PreferNoSchedule` 只是扣分，而每名班级助手本来就只认一间教室，分数不起作用。
