format: 1
prompt:
  en: Change `topologyKey`, and see which rooms count as one place.
  zh: 换一个 `topologyKey`，看看哪些教室算同一个地方。
controls:
  key: {pick: [kubernetes.io/hostname, floor, building], start: floor}
nodes:
  room-1: {labels: {building: east, floor: 1}}
  room-2: {labels: {building: east, floor: 1}}
  room-3: {labels: {building: east, floor: 2}}
  room-4: {labels: {building: west}}
pods:
  xiao-hong: {node: room-1, cpu: 2, memory: 4Gi}
  li-si: {node: room-2, cpu: 1, memory: 2Gi}
pod: zhang-san
spec: |
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels:
            app: xiao-hong
        topologyKey: $key
domains: $key
show: labels
captions:
  - when: {key: floor}
    say:
      en: Her floor has two rooms, and he gets the emptier one. `room-4` has no `floor` label, so it is on no floor.
      zh: 她那一层有两间教室，他坐进了较空的一间。`room-4` 没有 `floor` 标签，哪一层都不算。
    proof: [{could_use: zhang-san, on: [room-1, room-2]}, {runs: zhang-san, on: room-2}]
  - when: {key: building}
    say:
      en: All three rooms of her building are near enough. He gets the emptiest.
      zh: 她那栋楼的三间教室都算近，他坐进了最空的一间。
    proof: [{could_use: zhang-san, on: building=east}, {runs: zhang-san, on: room-3}]
  - say:
      en: Each room is its own domain, so only her room is near enough.
      zh: 每间教室自成一个拓扑域，只有她那间才算近。
    proof: {could_use: zhang-san, on: room-1}
