format: 1
type: yaml
title:
  en: The staff room too
  zh: 休息室也要
text:
  en: |
    Every room needs a fire warden (`warden`), the staff room included. The one exception is `$sealed`, which nobody
    may enter. Look at the taints, and finish the DaemonSet.
  zh: 每个房间都要有一名安全员（`warden`），教工休息室也不例外。唯独 `$sealed` 被隔离了，不能进。看看各处的污点，补全这个 DaemonSet。

variants:
  sealed, open: [room-2, room-1]

nodes:
  $open: {}
  $sealed: {taints: "sealed=fumes:NoSchedule"}
  staff-room: {taints: "node-role.kubernetes.io/control-plane:NoSchedule"}

files:
  warden.yaml: |
    apiVersion: apps/v1
    kind: DaemonSet
    metadata:
      name: warden
    spec:
      selector:
        matchLabels:
          app: warden
      template:
        metadata:
          labels:
            app: warden
        spec:
          containers:
            - name: student
              image: nginx
          # ...
may: [tolerations]

goals:
  - say:
      en: There is a warden in `$open` and in `staff-room`, and none in `$sealed`.
      zh: "`$open` 和 `staff-room` 各有一名安全员，`$sealed` 没有。"
    one_per_node: warden
    not_on: $sealed
hints:
  - en: Tolerate one key, the one on `staff-room`. That taint has no value.
    zh: 只容忍 `staff-room` 上的那个键。那个污点没有值。

solution:
  fill: |
    tolerations:
      - key: node-role.kubernetes.io/control-plane
        operator: Exists
        effect: NoSchedule
also_right:
  - fill: "tolerations: [{key: node-role.kubernetes.io/control-plane, operator: Exists}]"
  - fill: "tolerations: [{key: node-role.kubernetes.io/control-plane, effect: NoSchedule}]"
mistakes:
  everything:
    answer: {fill: "tolerations: [{operator: Exists}]"}
    say:
      en: Many DaemonSets do tolerate everything, but that sends a warden into the sealed room. Name the key.
      zh: 不少 DaemonSet 确实什么都容忍，可这样安全员就进了隔离的房间。把键写上。
why:
  en: The toleration adds the staff room to the DaemonSet's list, and a pod is made for it at once.
  zh: 有了这条容忍度，休息室就进了 DaemonSet 的名单，它的 Pod 随即创建。
