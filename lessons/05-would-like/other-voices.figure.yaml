format: 1
prompt:
  en: Fill Teacher Wang's room until Li Si's first choice loses.
  zh: 把王老师的教室一点点填满，直到李四的第一志愿落空。
controls:
  taken:
    slide: 1-7
    by: 1
    start: 1
    label: {en: CPUs and GiB taken in `room-1` (of 8), zh: "`room-1` 已占用的 CPU 和 GiB（各有 8）"}
nodes:
  room-1: {labels: {teacher: wang}, cpu: 8}
  room-2: {labels: {piano: grand}, cpu: 8}
pods:
  zhang-san: {node: room-1, cpu: $taken, memory: $takenGi}
pod: li-si
spec: |
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
        - weight: 100
          preference:
            matchExpressions:
              - key: teacher
                operator: In
                values:
                  - wang
        - weight: 78
          preference:
            matchExpressions:
              - key: piano
                operator: Exists
show: scores
proof: {could_use: li-si}
captions:
  - when: {taken: 1-3}
    say:
      en: His wishes put `room-1` ahead by (100 − 78) × 2 = 44 points. It loses fewer than that for being fuller.
      zh: 心愿让 `room-1` 领先 (100 − 78) × 2 = 44 分。它虽然更挤，丢的分还没这么多。
    proof: {runs: li-si, on: room-1}
  - say:
      en: He still fits in `room-1`. But being fuller now costs it more than 44 points, so `room-2` wins.
      zh: "`room-1` 仍然坐得下，可它因为拥挤丢的分已经超过 44，于是 `room-2` 胜出。"
    proof: {runs: li-si, on: room-2}
