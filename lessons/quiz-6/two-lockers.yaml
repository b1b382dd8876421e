format: 1
type: predict
title:
  en: Two tickets
  zh: 两张申请单
text:
  en: The claim `books` is bound to a volume in `$one`, and `paints` to one in `$two`. Where does Xiao Hong end up?
  zh: 申领 `books` 绑定的卷在 `$one`，`paints` 绑定的卷在 `$two`。小红最后会在哪儿？

variants:
  one, two, three: [east, west, north]

nodes:
  room-1: {labels: {topology.kubernetes.io/zone: east}}
  room-2: {labels: {topology.kubernetes.io/zone: west}}
  room-3: {labels: {topology.kubernetes.io/zone: north}}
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
                  - $one
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: books}
  spec:
    storageClassName: ""
    volumeName: locker-1
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
  ---
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: locker-2}
  spec:
    capacity: {storage: 1Gi}
    accessModes: [ReadWriteOnce]
    csi: {driver: lockers.example.com, volumeHandle: locker-2}
    nodeAffinity:
      required:
        nodeSelectorTerms:
          - matchExpressions:
              - key: topology.kubernetes.io/zone
                operator: In
                values:
                  - $two
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: paints}
  spec:
    storageClassName: ""
    volumeName: locker-2
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}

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
      volumes:
        - name: first
          persistentVolumeClaim:
            claimName: books
        - name: second
          persistentVolumeClaim:
            claimName: paints

pod: xiao-hong
expect: Pending
why:
  en: Each volume is a hard rule. No room is in both `$one` and `$two`.
  zh: 每个卷都是硬性条件，而没有哪间教室既在 `$one` 又在 `$two`。
