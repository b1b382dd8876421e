format: 1
type: predict
title:
  en: A wish and a locker
  zh: 心愿和储物柜
text:
  en: |
    The claim `books` is bound to a locker in `$home`. Each room has 4 CPUs, and Xiao Ming has requested all 4 in his.
    Read Xiao Hong's form. Where does she end up?
  zh: 申领 `books` 绑定的储物柜在 `$home`。每间教室有 4 个 CPU，小明把他那间的全请求了。读一读小红的报名表，她最后会在哪儿？

variants:
  home, away: [east, west]
  full, near, sunny: [room-1, room-2, room-3]

nodes:
  $full: {labels: {topology.kubernetes.io/zone: $home}}
  $near: {labels: {topology.kubernetes.io/zone: $home}}
  $sunny: {labels: {topology.kubernetes.io/zone: $away, sunny: "yes"}}
cluster: |
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: locker-1}
  spec:
    capacity: {storage: 1Gi}
    accessModes: [ReadWriteOnce]
    csi: {driver: lockers.example.com, volumeHandle: locker-1}
    nodeAffinity:
      required:
        nodeSelectorTerms:
          - matchExpressions:
              - key: topology.kubernetes.io/zone
                operator: In
                values:
                  - $home
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: books}
  spec:
    storageClassName: ""
    volumeName: locker-1
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
pods:
  xiao-ming: {node: $full, cpu: 4}

files:
  xiao-hong.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: xiao-hong
    spec:
      containers:
        - name: student
          image: nginx
          resources:
            requests:
              cpu: 1
      volumes:
        - name: locker
          persistentVolumeClaim:
            claimName: books
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              preference:
                matchExpressions:
                  - key: sunny
                    operator: Exists

pod: xiao-hong
expect: $near
mistakes:
  $sunny:
    en: She would like that room, but it cannot reach her locker. It is filtered out before any wish is scored.
    zh: 她是想去这间，可这里够不着她的柜子。还没轮到给心愿打分，它就被过滤掉了。
  Pending:
    en: A locker serves its whole building, and one room there has space.
    zh: 整栋楼都能用这个柜子，而楼里还有一间坐得下。
hints:
  - en: Filters come before scores. Is the locker a filter or a score?
    zh: 先过滤，后打分。储物柜算过滤还是打分？
why:
  en: A volume is a hard rule, and a weight of 100 is still only a wish. Of the two rooms in `$home`, one has space.
  zh: 卷是硬性条件，权重 100 也只是心愿。`$home` 的两间教室里，只有一间坐得下。
