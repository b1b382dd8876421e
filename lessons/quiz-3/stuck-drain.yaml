format: 1
type: kubectl
title:
  en: The drain that never ends
  zh: 没完没了的腾空
text:
  en: |
    The Deployment `porter` has one replica, and a budget that says one must always be available. Empty `$room` and leave it
    cordoned, without touching the budget. You may scale the Deployment.
  zh: 门卫的 Deployment `porter` 只有一个副本，干扰预算却要求始终有一个可用。请腾空 `$room` 并保持封锁，不许动预算。可以调整 Deployment 的副本数。

variants:
  room, other: [dorm-1, dorm-2]

nodes:
  $room: {}
  $other: {}
cluster: |
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: porter}
  spec: {minAvailable: 1, selector: {matchLabels: {app: porter}}}
pods:
  xiao-ming: {node: $other, cpu: 2, memory: 4Gi}
  porter: {replicas: 1}
may: [drain, replicas]

goals:
  - say:
      en: The porter in `$room` is evicted by a drain, which leaves the room empty and cordoned. A porter runs in `$other`, which stays open.
      zh: "`$room` 里的门卫被腾空操作驱逐，房间空了，也封锁着。有一名门卫在 `$other` 里，那里仍然开着。"
    node: $room
    empty: true
    cordoned: true
    also: [{runs: porter, on: $other}, {evicted: porter, by: drain}, {node: $other, cordoned: false}]

solution: [kubectl scale deployment porter --replicas=2, kubectl drain $room]
also_right:
  - [kubectl scale deployment porter --replicas=3, kubectl drain $room, kubectl scale deployment porter --replicas=1]
mistakes:
  just-drain:
    answer: [kubectl drain $room]
    say:
      en: The budget lets nobody go while there is only one porter.
      zh: 只有一个门卫时，预算谁也不放。
why:
  en: A drain does not start the replacement first. A second replica gives the budget one to spare.
  zh: 腾空不会先把替补启动起来。多一个副本，预算才有余量。
