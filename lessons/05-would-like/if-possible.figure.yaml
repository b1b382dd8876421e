format: 1
prompt:
  en: Switch his wish off and on. Then close Teacher Wang's room.
  zh: 把他的心愿关掉再打开，然后关上王老师的教室。
controls:
  wish: {switch: on}
  closed: {switch: off}
nodes:
  room-1: {labels: {teacher: wang}}
  room-2: {labels: {teacher: li}}
pods:
  xiao-hong: {node: room-1, cpu: 2, memory: 4Gi}
before:
  - kubectl cordon room-1  # if closed
pod: li-si
spec: |
  affinity:  # if wish
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
        - weight: 50
          preference:
            matchExpressions:
              - key: teacher
                operator: In
                values:
                  - wang
plugin_names: false
show: scores
captions:
  - when: {closed: on}
    say:
      en: Teacher Wang's room is closed, so he takes the other. A wish never makes him wait.
      zh: 王老师的教室关了门，他就去另一间。心愿从不会让他干等。
    proof: {runs: li-si, on: room-2}
  - when: {wish: on}
    say:
      en: Both rooms pass. His wish gives `room-1` extra points, so it wins although it is fuller.
      zh: 两间都通过了过滤。心愿给 `room-1` 加了分，所以它虽然更挤，还是胜出。
    proof: {runs: li-si, on: room-1, also: {could_use: li-si}}
  - say: {en: "With no wish, the emptier room wins.", zh: 没有心愿时，更空的那间胜出。}
    proof: {runs: li-si, on: room-2}
