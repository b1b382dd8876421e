format: 1
type: kubectl
title:
  en: Back to the books
  zh: 书不能丢
text:
  en: |
    `$dead` is out of service, and will be for days. `reader-0` is Pending, and its locker holds a year of work. Two
    spare rooms are cordoned. Open only the one that helps, and keep the data.

    `kubectl describe pv` shows where a volume is. `kubectl get nodes --show-labels` shows the zones.
  zh: |
    `$dead` 已经停用，几天内都修不好。`reader-0` 处于 Pending，它的柜子里存着一整年的心血。有两间备用教室封锁着，请只开放帮得上忙的那一间，并且保住数据。

    用 `kubectl describe pv` 查看卷在哪里，用 `kubectl get nodes --show-labels` 查看可用区。

variants:
  home, away: [east, west]
  dead, open, far, near: [room-1, room-2, room-3, room-4]

nodes:
  $dead: {labels: {topology.kubernetes.io/zone: $home}}
  $near: {labels: {topology.kubernetes.io/zone: $home}, cordoned: true}
  $open: {labels: {topology.kubernetes.io/zone: $away}, cordoned: true}
  $far: {labels: {topology.kubernetes.io/zone: $away}, cordoned: true}
cluster: |
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    name: steel
  provisioner: lockers.example.com
  volumeBindingMode: WaitForFirstConsumer
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: reader}
  spec:
    selector: {matchLabels: {app: reader}}
    template:
      metadata: {labels: {app: reader}}
      spec:
        containers: [{name: student, image: nginx}]
    volumeClaimTemplates:
      - metadata: {name: books}
        spec:
          storageClassName: steel
          accessModes: [ReadWriteOnce]
          resources: {requests: {storage: 1Gi}}
setup:
  - kubectl taint node $dead node.kubernetes.io/out-of-service:NoExecute
  - kubectl uncordon $open
may:
  - cordon: [$near, $far]
  - delete: [reader, books-reader-0]

goals:
  - say:
      en: "`reader-0` runs, with the volume that it had before. One spare room is open, and the other is still cordoned."
      zh: "`reader-0` 在运行，用的还是原来的卷。备用教室开放了一间，另一间仍然封锁着。"
    bound: books-reader-0
    used_by: reader-0
    kept: true
    also: [{node: $far, cordoned: true}, {node: $near, cordoned: false}]
hints:
  - en: One room is open and empty already. Why does the pod not go there?
    zh: 已经有一间教室开着，而且是空的。Pod 为什么不去？
  - en: The volume is in `$home`. Use `kubectl uncordon` on the spare room in that zone.
    zh: 卷在 `$home`。对这个可用区里的备用教室执行 `kubectl uncordon`。

solution:
  - kubectl uncordon $near
mistakes:
  other-building:
    answer: [kubectl uncordon $far]
    say:
      en: That room is in `$away`, and cannot reach the locker. More space in the wrong zone does not help.
      zh: 那间教室在 `$away`，够不着柜子。可用区不对，空位再多也没用。
  empty-locker:
    answer: [kubectl delete pvc books-reader-0, kubectl delete pod reader-0]
    say:
      en: The pod runs, but with a new, empty volume. The old one was deleted with its claim. Undo those steps.
      zh: Pod 是运行了，可用的是一个新的空卷，原来的卷已经随申领一起删掉了。请撤销这几步。
why:
  en: |
    A volume outlives a node, so any node in its zone will do. If the whole zone is lost, scheduling cannot help: you
    need a copy of the data in another zone.
  zh: 节点坏了，卷还在，所以同一个可用区里的任何节点都行。要是整个可用区都没了，调度就帮不上忙，只能靠别的可用区里的数据副本。
