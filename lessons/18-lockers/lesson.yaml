format: 1
title:
  en: A locker in one building
  zh: 储物柜搬不走
summary:
  en: A pod that uses a disk can run only where that disk can be reached.
  zh: 用到磁盘的 Pod，只能去够得着这块磁盘的地方。
term:
  en: Persistent volumes and StatefulSets
  zh: 持久卷与 StatefulSet
minutes: 30
builds_on: [5, 10, 11]
look: school

screens:
  - story: a-locker
    cast: [xiao-hong]
  - exercise: near-the-books
  - exercise: her-own-books
  - story: a-new-locker
    cast: [li-si]
  - exercise: write-a-claim
  - story: room-first
    cast: [zhang-san]
  - exercise: built-too-soon
  - story: one-each
  - exercise: same-name
  - story: power-cut
  - exercise: back-to-the-books
  - recap: recap
    docs: concepts/storage/storage-classes/#volume-binding-mode
    example:
      title:
        en: A database with a disk in each of three zones
        zh: 在三个可用区各有一块磁盘的数据库
      nodes:
        worker-a: {labels: {topology.kubernetes.io/zone: eu-west-1a}}
        worker-b: {labels: {topology.kubernetes.io/zone: eu-west-1b}}
        worker-c: {labels: {topology.kubernetes.io/zone: eu-west-1c}}
      files:
        class.yaml: |
          apiVersion: storage.k8s.io/v1
          kind: StorageClass
          metadata:
            name: gp3
          provisioner: ebs.csi.aws.com
          volumeBindingMode: WaitForFirstConsumer
          parameters:
            type: gp3
        db.yaml: |
          apiVersion: apps/v1
          kind: StatefulSet
          metadata:
            name: db
          spec:
            serviceName: db
            replicas: 3
            selector:
              matchLabels:
                app: db
            template:
              metadata:
                labels:
                  app: db
              spec:
                topologySpreadConstraints:
                  - maxSkew: 1
                    topologyKey: topology.kubernetes.io/zone
                    whenUnsatisfiable: DoNotSchedule
                    labelSelector:
                      matchLabels:
                        app: db
                containers:
                  - name: mongo
                    image: mongo:8.0
                    args: [--replSet, db, --bind_ip_all]
                    resources:
                      requests:
                        cpu: 1
                        memory: 2Gi
                    volumeMounts:
                      - name: data
                        mountPath: /data/db
            volumeClaimTemplates:
              - metadata:
                  name: data
                spec:
                  storageClassName: gp3
                  accessModes:
                    - ReadWriteOnce
                  resources:
                    requests:
                      storage: 20Gi

glossary:
  - term: {en: Zone, zh: 可用区}
    analogy: {en: A building, zh: 教学楼}
    meaning:
      en: Nodes that may fail together. The label `topology.kubernetes.io/zone` names it.
      zh: 可能一起出故障的一组节点，由标签 `topology.kubernetes.io/zone` 标明。
  - term: {en: PersistentVolume, zh: 持久卷（PersistentVolume）}
    analogy: {en: A locker, zh: 储物柜}
    meaning:
      en: Storage that outlives a pod. Its node affinity says which nodes can reach it.
      zh: Pod 没了也还在的存储。它的节点亲和性规定了哪些节点够得着它。
  - term: {en: PersistentVolumeClaim, zh: 持久卷申领（PersistentVolumeClaim）}
    analogy: {en: A locker ticket, zh: 储物柜申请单}
    meaning:
      en: A request for a volume. Once it is Bound, it stands for that one volume.
      zh: 对一个卷的申请。绑定（Bound）之后，它就代表那一个卷。
  - term: {en: StorageClass, zh: 存储类（StorageClass）}
    analogy: {en: A kind of locker, zh: 储物柜的型号}
    meaning:
      en: Says who makes the volumes for its claims, and when.
      zh: 规定由谁、在什么时候为申领创建卷。
  - term: "`WaitForFirstConsumer`"
    analogy: {en: "First the room, then the locker", zh: 先分教室，再装柜子}
    meaning:
      en: A claim gets its volume only after the scheduler has chosen a node for its first pod.
      zh: 等调度器为第一个用它的 Pod 选好节点，申领才得到卷。
  - term: StatefulSet
    analogy: {en: "Numbered students, each with a locker", zh: 有学号、各有储物柜的一组学生}
    meaning:
      en: A workload whose pods keep their names and their claims when they are replaced.
      zh: 一种工作负载，它的 Pod 被替换后，名字和申领都不变。
