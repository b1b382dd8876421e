format: 1
type: yaml
title:
  en: Fill in a ticket
  zh: 填一张申请单
text:
  en: |
    Wang Wu is in the corridor, because his claim `$claim` does not exist. The file is empty: write that claim. He
    needs `$size` of the storage class `$class`, for one node at a time.
  zh: 王五站在走廊里，因为他的申领 `$claim` 还不存在。文件是空的，请写出这个申领：存储类是 `$class`，大小 `$size`，同一时间只给一个节点用。

variants:
  claim: [maps, models, notes]
  class, other: [steel, wood]
  size: [2Gi, 5Gi, 8Gi]

nodes:
  room-1: {labels: {topology.kubernetes.io/zone: east}}
cluster: |
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    name: steel
  provisioner: lockers.example.com
  volumeBindingMode: Immediate
  ---
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    name: wood
  provisioner: lockers.example.com
  volumeBindingMode: Immediate
pods:
  wang-wu: {spec: {volumes: [{name: locker, persistentVolumeClaim: {claimName: $claim}}]}}

files:
  claim.yaml: ""
may: [settings]

goals:
  - say:
      en: Wang Wu runs, and uses the claim `$claim`.
      zh: 王五在运行，用的是申领 `$claim`。
    bound: $claim
    used_by: wang-wu
  - say:
      en: The claim has `$size` of the storage class `$class`, and is `ReadWriteOnce`.
      zh: 申领得到了 `$class` 类的 `$size`，访问模式是 `ReadWriteOnce`。
    object: PersistentVolumeClaim/$claim
    field: status.capacity.storage
    is: $size
    also:
      - {object: PersistentVolumeClaim/$claim, field: spec.storageClassName, is: $class}
      - {object: PersistentVolumeClaim/$claim, field: spec.accessModes, is: '["ReadWriteOnce"]'}
hints:
  - en: "Begin with `apiVersion: v1`, `kind: PersistentVolumeClaim`, and the name under `metadata`."
    zh: "先写 `apiVersion: v1` 和 `kind: PersistentVolumeClaim`，再在 `metadata` 下写名字。"
  - en: "`spec` has `storageClassName`, the list `accessModes`, and `resources`. Try `kubectl explain pvc.spec`."
    zh: "`spec` 下有 `storageClassName`、列表 `accessModes` 和 `resources`。可以试试 `kubectl explain pvc.spec`。"
  - en: "The size goes under `resources`, then `requests`, as `storage: $size`."
    zh: "大小写在 `resources` 下面的 `requests` 里：`storage: $size`。"

solution:
  files:
    claim.yaml: |
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: $claim
      spec:
        storageClassName: $class
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: $size
mistakes:
  no-class:
    answer: {from: solution, replace: {"  storageClassName: $class\n": ""}}
    say:
      en: This cluster has no default storage class, so nobody makes a volume for a claim that names none.
      zh: 这个集群没有默认存储类。申领不写存储类，就没人给它创建卷。
  other-class:
    answer: {from: solution, replace: {"ClassName: $class": "ClassName: $other"}}
    say:
      en: He has a locker, but of the wrong kind. He needs `$class`.
      zh: 柜子有了，型号却不对。他要的是 `$class`。
why:
  en: You did not touch the pod. The provisioner made a volume, the claim became Bound, and the scheduler tried again.
  zh: 你没有改动 Pod。制备器创建了卷，申领变成 Bound，调度器就自己重试了。
