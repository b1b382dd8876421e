format: 1
type: choice
title:
  en: A claim that waits
  zh: 一直在等的申领
text:
  en: The claim `books` has been Pending for an hour. Its storage class is `WaitForFirstConsumer`, and no pod names it. What makes it Bound?
  zh: 申领 `books` 已经 Pending 了一个小时。它的存储类是 `WaitForFirstConsumer`，还没有 Pod 用它。怎样才能让它变成 Bound？

nodes:
  room-1: {labels: {topology.kubernetes.io/zone: east}}
cluster: |
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    name: steel
  provisioner: lockers.example.com
  volumeBindingMode: WaitForFirstConsumer
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: books}
  spec:
    storageClassName: steel
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
proof:
  - say: {en: A pod uses it, zh: 有 Pod 用它}
    after: [{pods: {li-si: {spec: {volumes: [{name: locker, persistentVolumeClaim: {claimName: books}}]}}}}]
    bound: books
    used_by: li-si
  - say: {en: A node joins, zh: 添加一个节点}
    after: [{nodes: {room-2: {labels: {topology.kubernetes.io/zone: west}}}}]
    object: PersistentVolumeClaim/books
    field: status.phase
    is: Pending

options:
  - right:
      en: Create a pod that uses it.
      zh: 创建一个用它的 Pod。
  - wrong:
      en: Add a node in another zone.
      zh: 在别的可用区添加一个节点。
    why:
      en: It is not short of nodes. It is waiting to learn which node is wanted.
      zh: 它不缺节点，它是在等着知道该用哪个节点。
  - wrong:
      en: Delete it and create it again.
      zh: 删掉它，再重新创建。
    why:
      en: The new claim would wait in the same way.
      zh: 新的申领还是会这样等着。
  - wrong:
      en: Ask for a smaller volume.
      zh: 申请一个小一点的卷。
    why:
      en: Nobody has tried to make the volume yet, of any size.
      zh: 不管多大，都还没人试过创建这个卷。
why:
  en: Nothing is wrong. The volume is made once the scheduler has chosen a node for the first pod.
  zh: 一切正常。等调度器为第一个 Pod 选好节点，卷才会创建。
