format: 1
prompt:
  en: Go through the steps, and watch the second locker.
  zh: 一步一步往下看，留意第二个柜子。
nodes:
  room-1: {cpu: 8, labels: {topology.kubernetes.io/zone: east}}
  room-2: {labels: {topology.kubernetes.io/zone: west}}
cluster: |
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    name: steel
  provisioner: lockers.example.com
  volumeBindingMode: WaitForFirstConsumer
files:
  reader.yaml: |
    apiVersion: apps/v1  # hide
    kind: StatefulSet
    metadata:
      name: reader
    spec:
      replicas: 2
      selector: {matchLabels: {app: reader}}  # hide
      template:  # hide
        metadata: {labels: {app: reader}}
        spec:
          containers: [{name: student, image: nginx, resources: {requests: {cpu: 1}}}]
      volumeClaimTemplates:
      - metadata:
          name: books
        spec:
          storageClassName: steel
          accessModes: [ReadWriteOnce]  # hide
          resources: {requests: {storage: 1Gi}}  # hide
domains: topology.kubernetes.io/zone
play:
  - say: {en: "Two pods, two claims, and a locker in each building.", zh: 两个 Pod，两个申领，每栋楼各有一个柜子。}
    proof:
      - {bound: books-reader-0, used_by: reader-0}
      - {bound: books-reader-1, used_by: reader-1}
      - {runs: reader-1, on: room-2}
      - {runs: reader-0, on: room-1}
  - do: kubectl scale statefulset reader --replicas=1
    say: {en: "`reader-1` has gone. Its claim and its locker stay.", zh: "`reader-1` 走了，它的申领和柜子都还在。"}
    proof: [{runs: reader, count: 1}, {bound: books-reader-1}]
  - do: kubectl scale statefulset reader --replicas=2
    say:
      en: The new `reader-1` gets the old claim. This time only `west` passes the filters.
      zh: 新的 `reader-1` 接过原来的申领。这一次只有 `west` 能通过过滤。
    about: reader-1
    show: filters
    proof: [{could_use: reader-1, on: room-2}, {bound: books-reader-1, used_by: reader-1}]
