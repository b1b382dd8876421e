format: 1
type: yaml
title:
  en: Far from the books
  zh: 离书太远
text:
  en: |
    Li Si needs his books, and any room that can reach them will do. His form was written last year, when his locker
    was somewhere else. Read the event, and make the smallest fix.
  zh: 李四离不开他的书，只要够得着书，哪间教室都行。他的报名表是去年填的，那时柜子还在别处。读一读事件，用最小的改动治好他。

variants:
  home, away: [east, west]
  near, far: [room-1, room-2]

nodes:
  $near: {labels: {topology.kubernetes.io/zone: $home}}
  $far: {labels: {topology.kubernetes.io/zone: $away}}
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

files:
  li-si.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: li-si
    spec:
      containers:
        - name: student
          image: nginx
      nodeSelector:
        topology.kubernetes.io/zone: $away
      volumes:
        - name: locker
          persistentVolumeClaim:
            claimName: books
may: [node-selector, node-affinity, volumes]

goals:
  - say:
      en: Li Si runs, and uses the claim `books`.
      zh: 李四在运行，用的是申领 `books`。
    bound: books
    used_by: li-si
hints:
  - en: Each room fails for a different reason. Which of the two rules can you change from this file?
    zh: 两间教室不收他的原因不一样。这两个条件里，哪一个能在这个文件里改？
  - en: The locker cannot move. Does he still need the selector?
    zh: 柜子是搬不走的。他还需要那个选择器吗？

solution:
  replace: {"  nodeSelector:\n    topology.kubernetes.io/zone: $away\n": ""}
also_right:
  - replace: {"zone: $away": "zone: $home"}
mistakes:
  no-books:
    answer:
      replace: {"  volumes:\n    - name: locker\n      persistentVolumeClaim:\n        claimName: books\n": ""}
    say:
      en: He has a seat, but no books. Keep the volume, and change the other rule.
      zh: 座位有了，书却没了。卷要留着，该改的是另一个条件。
why:
  en: |
    The selector allowed only `$away`, and the volume only `$home`. A volume already keeps its pod in the right zone, so
    the selector is not needed.
  zh: 选择器只许他去 `$away`，卷只许他去 `$home`。卷本身就会把 Pod 留在正确的可用区，选择器是多余的。
