format: 1
prompt:
  en: Xiao Hong's locker is in `east`, where a one-minute exam fills the room. Correct her claim's name, then wait.
  zh: 小红的柜子在 `east`，那里的教室正被一场一分钟的考试占满。先改正申领的名字，再等一等。
controls:
  claim: [book, books]
  seconds: {slide: [0, 30, 60]}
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
  apiVersion: batch/v1
  kind: Job
  metadata: {name: exam}
  spec:
    template:
      spec:
        restartPolicy: Never
        nodeSelector: {topology.kubernetes.io/zone: east}
        containers: [{name: student, image: busybox, command: [sleep, "60"], resources: {requests: {cpu: 4}}}]
pod: {xiao-hong: {cpu: 1}}
spec: |
  volumes:
  - name: locker
    persistentVolumeClaim:
      claimName: $claim
after:
  - wait: $seconds
about: xiao-hong
domains: topology.kubernetes.io/zone
show: [event, clock]
captions:
  - when: {claim: book}
    say: {en: "The claim is not found, so no node is even tried. Waiting will not help.", zh: 找不到这个申领，调度器连一个节点都没试。等多久都没用。}
    proof: {pending: xiao-hong}
  - when: {seconds: 0-30}
    say: {en: "`room-1` is full, and `room-2` cannot reach her locker.", zh: "`room-1` 坐满了，`room-2` 又够不着她的柜子。"}
    proof: [{pending: xiao-hong, because: VolumeBinding}, {runs: exam, on: room-1}]
  - say: {en: "The exam has ended, and she takes a seat near her locker.", zh: 考试结束了，她在柜子所在的楼里坐下。}
    proof: [{completed: exam}, {runs: xiao-hong, on: room-1}]
