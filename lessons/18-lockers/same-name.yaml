format: 1
type: predict
title:
  en: The room is being painted
  zh: 教室要刷墙
text:
  en: |
    `reader-0` belongs to a StatefulSet, and its locker is in `$home`. The storage class is
    `WaitForFirstConsumer`. Now its room is drained. Where does the new `reader-0` end up?
  zh: "`reader-0` 属于一个 StatefulSet，柜子在 `$home`，存储类是 `WaitForFirstConsumer`。现在它的教室要腾空。新的 `reader-0` 最后会在哪儿？"

variants:
  home, away: [east, west]
  old, one, two: [room-1, room-2, room-3]

nodes:
  $old: {labels: {topology.kubernetes.io/zone: $home}}
  $one: {labels: {topology.kubernetes.io/zone: $away}, cordoned: true}
  $two: {labels: {topology.kubernetes.io/zone: $away}, cordoned: true}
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
  - kubectl uncordon $one $two
steps:
  - kubectl drain $old

pod: reader-0
expect: Pending
mistakes:
  $old:
    en: A drain also cordons the room, so the new pod cannot come back to it.
    zh: 腾空的同时也封锁了教室，新 Pod 回不来。
hints:
  - en: Does the new pod get a new claim, or the old one?
    zh: 新 Pod 拿到的是新申领，还是原来那个？
why:
  en: |
    The new pod has the old claim, which is already bound in `$home`. The only room there is cordoned. Before you drain
    a node, check that its zone has another with space.
  zh: 新 Pod 用的还是原来的申领，它早已绑定在 `$home`，而那里唯一的教室被封锁了。腾空节点之前，先确认同一个可用区里还有坐得下的节点。
