format: 1
type: multiple
title:
  en: Roll call
  zh: 点名
text:
  en: This DaemonSet has no tolerations of its own. Tick every room that gets a monitor.
  zh: 这个 DaemonSet 自己没写任何容忍。勾选所有会有班长的房间。

variants:
  closed, draughty, wet: [room-1, room-2, room-3]

nodes:
  $closed: {cordoned: true}
  $draughty: {taints: "draughty=yes:PreferNoSchedule"}
  $wet: {taints: "wet=paint:NoSchedule"}
  staff-room: {taints: "node-role.kubernetes.io/control-plane:NoSchedule"}

files:
  monitor.yaml: |
    apiVersion: apps/v1
    kind: DaemonSet
    metadata:
      name: monitor
    spec:
      selector:
        matchLabels: {app: monitor}
      template:
        metadata:
          labels: {app: monitor}
        spec:
          containers:
            - name: student
              image: nginx
proof:
  - {one_per_node: monitor, on: [$closed, $draughty]}

options:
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
      zh: 你自己加的污点，不写容忍就没人能忍。
  - wrong:
      en: "`staff-room`, the control plane"
      zh: "`staff-room`：控制平面"
    why:
      en: The control-plane taint is not among the automatic tolerations.
      zh: 自动添加的容忍里，没有控制平面的污点。
hints:
  - en: Which of these are filters? And which of those does a DaemonSet tolerate automatically?
    zh: 这几样里哪些是过滤？其中哪个是 DaemonSet 自动容忍的？
why:
  en: |
    A cordon is tolerated automatically. `PreferNoSchedule` only lowers a score, and a monitor has no other room to
    prefer.
  zh: 封锁是自动容忍的。`PreferNoSchedule` 只是扣分，而班长本来就没有别的教室可挑。
