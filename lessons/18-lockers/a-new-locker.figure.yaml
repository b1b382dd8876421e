format: 1
prompt:
  en: Li Si's pod names the claim `books`. This school has one storage class, `steel`. Change the ticket until he is seated.
  zh: 李四的 Pod 要用申领 `books`，学校只有 `steel` 这一个存储类。修改申请单，直到他有座位。
controls:
  name: [book, books]
  class: [wood, steel]
nodes:
  room-1: {labels: {topology.kubernetes.io/zone: east}}
cluster: |
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    name: steel
  provisioner: lockers.example.com
  volumeBindingMode: Immediate
pods:
  li-si: {spec: {volumes: [{name: locker, persistentVolumeClaim: {claimName: books}}]}}
files:
  claim.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      name: $name
    spec:
      storageClassName: $class
      accessModes:
      - ReadWriteOnce
      resources:
        requests:
          storage: 1Gi
about: li-si
show: event
captions:
  - when: {name: book}
    say: {en: "There is no claim called `books`, so he waits.", zh: 没有叫 `books` 的申领，他只能等。}
    proof: {pending: li-si}
  - when: {class: wood}
    say:
      en: The claim exists, but nobody makes `wood` lockers. It stays Pending, and so does he.
      zh: 申领有了，可没人做 `wood` 型号的柜子。申领一直 Pending，他也一样。
    proof: [{pending: li-si}, {object: PersistentVolumeClaim/books, field: status.phase, is: Pending}]
  - say: {en: "A locker is made, the claim is Bound, and he has a seat.", zh: 柜子装好了，申领变成 Bound，他也坐下了。}
    proof: {bound: books, used_by: li-si}
