format: 1
prompt:
  en: Follow the two students through the power cut.
  zh: 看看停电之后，两名学生各自怎样了。
nodes:
  room-1: {cpu: 16, labels: {topology.kubernetes.io/zone: east}}
  room-2: {labels: {topology.kubernetes.io/zone: west}}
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
        containers: [{name: student, image: nginx, resources: {requests: {cpu: 1}}}]
    volumeClaimTemplates:
      - metadata: {name: books}
        spec:
          storageClassName: steel
          accessModes: [ReadWriteOnce]
          resources: {requests: {storage: 1Gi}}
pods:
  singer: {replicas: 1, cpu: 1}
domains: topology.kubernetes.io/zone
about: reader-0
play:
  - say: {en: "Both are in `east`. The reader has a locker, and the singer has none.", zh: 两人都在 `east`。reader 有柜子，singer 没有。}
    proof: [{runs: [reader, singer], on: room-1}, {bound: books-reader-0, used_by: reader-0}]
  - do: kubectl taint node room-1 node.kubernetes.io/out-of-service:NoExecute
    say:
      en: Both are replaced. The new singer runs in `west`, but the new reader cannot reach its locker from there.
      zh: 两人都有了替补。新的 singer 去了 `west`，新的 reader 在那里却够不着柜子。
    show: filters
    proof: [{runs: singer, on: room-2}, {pending: reader-0, because: VolumeBinding}]
  - do: kubectl delete pod reader-0
    say: {en: "Another new pod has the same claim, and waits for the same reason.", zh: 再换一个 Pod，申领还是那个，照样得等。}
    show: event
    proof: {pending: reader-0, because: VolumeBinding}
  - do: kubectl taint node room-1 node.kubernetes.io/out-of-service:NoExecute-
    say: {en: "The power is back, and the taint is removed. The books are still there.", zh: 来电了，污点也去掉了。书都还在。}
    proof: {bound: books-reader-0, used_by: reader-0, kept: true}
