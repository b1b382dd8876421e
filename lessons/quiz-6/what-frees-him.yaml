format: 1
type: multiple
title:
  en: A seat near the locker
  zh: 柜子附近的座位
text:
  en: |
    Li Si requests 2 CPUs, and his volume is in `east`. There, `room-1` is full and `room-2` is cordoned. `room-3` is
    empty, in `west`. Tick each change that would, by itself, let him run.
  zh: 李四请求 2 个 CPU，他的卷在 `east`。那里的 `room-1` 坐满了，`room-2` 被封锁了；`room-3` 空着，在 `west`。哪些改动单独一项就能让他运行？

nodes:
  room-1: {labels: {topology.kubernetes.io/zone: east}}
  room-2: {labels: {topology.kubernetes.io/zone: east}, cordoned: true}
  room-3: {labels: {topology.kubernetes.io/zone: west}}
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
pods:
  xiao-ming: {node: room-1, cpu: 4}
  li-si: {cpu: 2, spec: {volumes: [{name: locker, persistentVolumeClaim: {claimName: books}}]}}
proof:
  - say: {en: Uncordon `room-2`, zh: 解除 `room-2` 的封锁}
    after: [kubectl uncordon room-2]
    runs: li-si
  - say: {en: Delete Xiao Ming, zh: 删除小明}
    after: [kubectl delete pod xiao-ming]
    runs: li-si
  - say: {en: A node in `east`, zh: 在 `east` 添加节点}
    after: [{nodes: {room-4: {cpu: 2, labels: {topology.kubernetes.io/zone: east}}}}]
    runs: li-si
  - say: {en: A node in `west`, zh: 在 `west` 添加节点}
    after: [{nodes: {room-4: {cpu: 16, labels: {topology.kubernetes.io/zone: west}}}}]
    pending: li-si

options:
  - right: {en: Uncordon `room-2`, zh: 解除 `room-2` 的封锁}
  - right: {en: Delete the pod that fills `room-1`, zh: 删除占满 `room-1` 的那个 Pod}
  - right: {en: Add a node with 2 CPUs in `east`, zh: 在 `east` 添加一个有 2 个 CPU 的节点}
  - wrong: {en: Add a node with 16 CPUs in `west`, zh: 在 `west` 添加一个有 16 个 CPU 的节点}
    why:
      en: "`west` has space already, but cannot reach the volume."
      zh: "`west` 本来就有空位，只是够不着那个卷。"
why:
  en: The volume belongs to the zone, not to one node. Any 2 free CPUs on an open node in `east` will do.
  zh: 卷属于整个可用区，而不是某一个节点。只要 `east` 有一个开着的节点空出 2 个 CPU 就行。
