format: 1
prompt:
  en: Change the mode, and watch where the locker is built.
  zh: 换一种模式，看看柜子装在哪栋楼。
controls:
  mode: [Immediate, WaitForFirstConsumer]
nodes:
  lab: {labels: {topology.kubernetes.io/zone: west, subject: chemistry}}
  room-1: {labels: {topology.kubernetes.io/zone: east}}
files:
  class.yaml: |
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata:
      name: steel
    provisioner: lockers.example.com
    volumeBindingMode: $mode
after:
  - apply: |
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: books}
      spec:
        storageClassName: steel
        accessModes: [ReadWriteOnce]
        resources: {requests: {storage: 1Gi}}
  - pods:
      zhang-san:
        spec:
          nodeSelector: {subject: chemistry}
          volumes: [{name: locker, persistentVolumeClaim: {claimName: books}}]
about: zhang-san
domains: topology.kubernetes.io/zone
show: filters
captions:
  - when: {mode: Immediate}
    say:
      en: The locker came first, in `east`. The lab cannot reach it, and `room-1` is not the lab.
      zh: 柜子先装好了，在 `east`。实验室够不着它，`room-1` 又不是实验室。
    proof: [{pending: zhang-san, because: VolumeBinding}, {bound: books}]
  - say:
      en: The lab was chosen first, so the locker was built in `west`.
      zh: 先选定了实验室，柜子于是装在 `west`。
    proof: [{runs: zhang-san, on: lab}, {bound: books, used_by: zhang-san}]
