format: 1
type: kubectl
title: {en: A StatefulSet that is one short, zh: 少一个副本的 StatefulSet}
text:
  en: |
    The pod `db-1` of the StatefulSet `db` in the namespace `$ns` is Pending. A new 50Gi disk is mounted at
    `/mnt/disks/ssd0` on `$new`. Offer it as a `local` PersistentVolume named `ssd-$new`, so that `db-1` runs.
    Do not change the StatefulSet or its claims. The volume of `db-0` is a good model.
  zh: 命名空间 `$ns` 中，StatefulSet `db` 的 Pod `db-1` 处于 Pending。`$new` 上新挂载了一块 50Gi 的磁盘，路径是 `/mnt/disks/ssd0`。请把它做成名为 `ssd-$new` 的 `local` 持久卷，让 `db-1` 运行起来。不要修改 StatefulSet 和它的申领。可以参考 `db-0` 的卷来写。

variants:
  ns: [inventory, accounts]
  class: [local-ssd, fast-local]
  first, new, bare: [worker-1, worker-2, worker-3]

nodes:
  cp-1:
    labels: {node-role.kubernetes.io/control-plane: ""}
    taints: [node-role.kubernetes.io/control-plane:NoSchedule]
  $first: {}
  $new: {}
  $bare: {}
cluster: |
  apiVersion: v1
  kind: Namespace
  metadata: {name: $ns}
  ---
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: $class}
  provisioner: kubernetes.io/no-provisioner
  volumeBindingMode: WaitForFirstConsumer
  ---
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: ssd-$first}
  spec:
    storageClassName: $class
    capacity: {storage: 50Gi}
    accessModes: [ReadWriteOnce]
    local: {path: /mnt/disks/ssd0}
    nodeAffinity:
      required:
        nodeSelectorTerms:
          - matchExpressions:
              - key: kubernetes.io/hostname
                operator: In
                values:
                  - $first
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: $ns}
  spec:
    replicas: 2
    serviceName: db
    selector: {matchLabels: {app: db}}
    template:
      metadata: {labels: {app: db}}
      spec:
        containers:
          - {name: main, image: "postgres:17", volumeMounts: [{name: data, mountPath: /var/lib/postgresql/data}]}
    volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          storageClassName: $class
          accessModes: [ReadWriteOnce]
          resources: {requests: {storage: 40Gi}}
may:
  - create: PersistentVolume
  - settings: [ssd-$new]

goals:
  - say:
      en: "`db-1` runs on `$new`, the only node that it can use, with its claim bound to `ssd-$new`."
      zh: "`db-1` 运行在 `$new` 上，这也是它唯一能用的节点；它的申领绑定到了 `ssd-$new`。"
    points: 2
    runs: db-1
    on: $new
    also: [{could_use: db-1, on: $new}, {bound: data-db-1, to: ssd-$new}]
  - say:
      en: "`ssd-$new` offers 50Gi at the local path `/mnt/disks/ssd0`."
      zh: "`ssd-$new` 提供 50Gi，本地路径为 `/mnt/disks/ssd0`。"
    object: PersistentVolume/ssd-$new
    field: spec.local.path
    is: /mnt/disks/ssd0
    also: [{object: PersistentVolume/ssd-$new, field: spec.capacity.storage, is: 50Gi}]

solution:
  - apply: |
      apiVersion: v1
      kind: PersistentVolume
      metadata:
        name: ssd-$new
      spec:
        storageClassName: $class
        capacity: {storage: 50Gi}
        accessModes: [ReadWriteOnce]
        local: {path: /mnt/disks/ssd0}
        nodeAffinity:
          required:
            nodeSelectorTerms:
              - matchExpressions:
                  - key: kubernetes.io/hostname
                    operator: In
                    values:
                      - $new
why:
  en: |
    The class `$class` has no provisioner, so each claim needs a volume made by hand, with the same class and access mode.
    The volume's `nodeAffinity` tells the scheduler where the disk is. `kubectl get pv ssd-$first -o yaml` gives a model.
  zh: 存储类 `$class` 没有制备器，所以每个申领都需要一个手工创建的卷，存储类和访问模式要一致。卷的 `nodeAffinity` 告诉调度器磁盘在哪里。可以照着 `kubectl get pv ssd-$first -o yaml` 来写。
