format: 1
type: kubectl
title:
  en: The helper stays behind
  zh: 班级助手留守
text:
  en: Drain `$room` for cleaning. The first try will stop with an error. Read it, because it says what to add.
  zh: 要大扫除了，请腾空 `$room`。第一次会报错停下，仔细读一读，里面写着该加什么。

variants:
  room, other: [room-1, room-2]

nodes:
  $room: {}
  $other: {}
cluster: |
  apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    name: helper
  spec:
    selector:
      matchLabels: {app: helper}
    template:
      metadata:
        labels: {app: helper}
      spec:
        containers:
          - name: student
            image: nginx
pods:
  xiao-ming: {node: $other, cpu: 2, memory: 4Gi}
  choir: {replicas: 1}
may: [drain]

goals:
  - say:
      en: "`$room` is cordoned, with only its helper left, and the choir runs in `$other`, which stays open."
      zh: "`$room` 已封锁，只剩下它的班级助手；合唱团在 `$other` 里，那里仍然开着。"
    node: $room
    cordoned: true
    empty: true
    also: [{runs: choir, on: $other}, {one_per_node: helper}, {node: $other, cordoned: false}]
hints:
  - en: The error names an option, which starts with `--`. Add it to the command.
    zh: 报错信息里写着一个以 `--` 开头的参数，把它加到命令里。

solution: [kubectl drain $room --ignore-daemonsets]
mistakes:
  stopped:
    answer: [kubectl cordon $room]
    say:
      en: |
        The room is closed, but nobody has left. A drain stops when it finds a DaemonSet's pod, until you tell it to
        ignore those.
      zh: 门封了，人却一个没走。腾空遇到 DaemonSet 的 Pod 就会停下，除非你让它忽略。
why:
  en: |
    Evicting the helper would be pointless. It tolerates the cordon, so its replacement would walk straight back in.
    Nearly every real drain needs this option.
  zh: 驱逐班级助手是白费力气：它容忍封锁，替补转身就会回来。真实集群里的腾空，几乎都要带这个参数。
