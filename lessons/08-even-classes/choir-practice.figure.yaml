format: 1
prompt:
  en: Add singers. Then give them a wish for the room with the piano.
  zh: 增加团员，再给他们加一条“最好有钢琴”的心愿。
controls:
  replicas: {slide: 2-6, start: 3}
  wish: {switch: off}
nodes:
  room-1: {labels: {piano: grand}}
  room-2: {}
  room-3: {}
pod: {choir: {replicas: $replicas}}
spec: |
  affinity:  # if wish
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 100
        preference:
          matchExpressions:
          - key: piano
            operator: Exists
show: scores
captions:
  - when: {wish: off}
    say:
      en: Nobody wrote a rule, and yet the $replicas singers are spread over the rooms.
      zh: 谁也没写规则，$replicas 名团员却分散在各间教室。
    proof: {spread: choir}
  - say:
      en: The wish earns more points than spreading does. All $replicas sit in one room.
      zh: 心愿加的分比分散更多，$replicas 个人全坐进了一间。
    proof: {runs: choir, on: room-1}
