format: 1
prompt:
  en: Change the size of the team. Then switch `nodeName` on.
  zh: 调一调队伍的人数，再打开 `nodeName`。
controls:
  size: {slide: 2-7, by: 1, start: 3}
  named: {switch: off}
nodes:
  room-1: {}
  room-2: {}
  room-3: {}
files:
  team.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: team
    spec:
      replicas: $size
      selector:
        matchLabels:
          app: team
      template:
        metadata:
          labels:
            app: team
        spec:
          containers:
            - name: student
              image: nginx
          nodeName: room-2  # if named
captions:
  - when: {named: off}
    say:
      en: One form makes $size pods. The scheduler seats each one, and spreads them over the rooms.
      zh: 一张表生成了 $size 个 Pod。调度器逐个安排，把他们分散到各间教室。
    proof: {runs: team, count: $size, also: {spread: team}}
  - say:
      en: Each replica copies `nodeName` too, so all $size sit in `room-2`.
      zh: 每个副本连 `nodeName` 也照抄，于是 $size 个人全坐进了 `room-2`。
    proof: {runs: team, on: room-2, count: $size}
