format: 1
type: kubectl
title:
  en: The lab moves
  zh: 实验室搬家
text:
  en: |
    The DaemonSet `technician` has a `nodeSelector` for `use=lab`. The lab is moving from `$old` to `$new`. Move the
    technician by changing only the signs on the doors, and watch the old room as you do.
  zh: "DaemonSet `technician` 的 `nodeSelector` 要求 `use=lab`。实验室要从 `$old` 搬到 `$new`。只许改门牌，让实验员跟着过去。动手时留意旧教室的变化。"

variants:
  old, new, other: [room-1, room-2, room-3]

nodes:
  $old: {labels: {use: lab}}
  $new: {}
  $other: {}
cluster: |
  apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    name: technician
  spec:
    selector:
      matchLabels: {app: technician}
    template:
      metadata:
        labels: {app: technician}
      spec:
        containers:
          - name: student
            image: nginx
        nodeSelector: {use: lab}
may: [node-labels]
asks_for: [relabel]

goals:
  - say:
      en: The only technician is in `$new`.
      zh: 只有 `$new` 里有实验员。
    one_per_node: technician
    on: $new
hints:
  - en: "`kubectl label node NAME use=lab` puts a sign up, and `use-` takes it down."
    zh: "`kubectl label node 节点名 use=lab` 是挂门牌，写成 `use-` 就是摘掉。"

solution: [kubectl label node $new use=lab, kubectl label node $old use-]
mistakes:
  two-labs:
    answer: [kubectl label node $new use=lab]
    say:
      en: Two doors say `lab` now, so there are two technicians.
      zh: 现在两扇门上都写着 `lab`，于是有了两名实验员。
why:
  en: |
    An ordinary pod stays when the sign changes. This one was deleted, because a DaemonSet keeps checking its list of
    nodes.
  zh: 门牌换了，普通的 Pod 不会走。这个 Pod 却被删除了，因为 DaemonSet 一直在核对自己的节点名单。
