format: 1
prompt:
  en: Give Xiao Hong the other ticket. Then take the ticket away.
  zh: 给小红换一张申请单，再把申请单拿走试试。
controls:
  ticket: {switch: on}
  claim: [{name: books, zone: east}, {name: paints, zone: west}]
nodes:
  room-1: {labels: {topology.kubernetes.io/zone: east}}
  room-2: {labels: {topology.kubernetes.io/zone: west}}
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
                  - east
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
                  - west
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: paints}
  spec:
    storageClassName: ""
    volumeName: locker-2
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
pod: xiao-hong
spec: |
  volumes:  # if ticket
  - name: locker
    persistentVolumeClaim:
      claimName: $claim.name
domains: topology.kubernetes.io/zone
show: filters
captions:
  - when: {ticket: off}
    say: {en: "With no locker, either building will do.", zh: 不用储物柜，哪栋楼都行。}
    proof: {could_use: xiao-hong, on: [room-1, room-2]}
  - say:
      en: The locker for `$claim.name` is in `$claim.zone`. She has no selector, but only that building is left.
      zh: "`$claim.name` 的柜子在 `$claim.zone`。她没写选择器，却只剩这一栋楼可去。"
    proof: {could_use: xiao-hong, on: topology.kubernetes.io/zone=$claim.zone}
