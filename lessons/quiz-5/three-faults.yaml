format: 1
type: yaml
title:
  en: Refused, then Pending
  zh: 先被拒绝，再是 Pending
text:
  en: Xiao Hong needs half a CPU, and must be on floor $floor. Her form has three faults. Correct them.
  zh: 小红需要半个 CPU，而且必须在 $floor 楼。她的报名表有三处错，请改好。

variants:
  floor, other: [2, 3, 4]
  hers, wrong: [room-1, room-2]

nodes:
  $hers: {labels: {floor: "$floor"}}
  $wrong: {labels: {floor: "$other"}}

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
          resources:
            requests:
              cpu: 500
      nodeSelector:
        flor: $floor
may: [requests, node-selector, node-affinity]

goals:
  - say:
      en: She sits on floor $floor, and requests half a CPU.
      zh: 她坐在 $floor 楼，请求半个 CPU。
    runs: xiao-hong
    on: $hers
    also: [{requests: xiao-hong, cpu: 500m}]
  - say:
      en: "With her request right, she waits if the room on her floor is closed: no other floor will do."
      zh: 请求改对之后，她那一层的教室关门时她就等着：别的楼层都不行。
    before: [kubectl cordon $hers]
    pending: xiao-hong
    also: [{requests: xiao-hong, cpu: 500m}]
    cases:
      - before:
          - nodes:
              annexe-1: {labels: {floor: 1}}
              annexe-2: {labels: {floor: 2}}
              annexe-3: {labels: {floor: 3}}
              annexe-4: {labels: {floor: 4}}
              annexe-5: {labels: {floor: 5}}
              hall: {}
        could_use: xiao-hong
        on: floor=$floor
        also: [{selects: xiao-hong, on: floor=$floor}]

solution:
  replace: {"flor: $floor": 'floor: "$floor"', "cpu: 500": "cpu: 500m"}
why:
  en: An unquoted number is refused. A misspelt label key and 500 whole CPUs are both valid, and leave her Pending.
  zh: 不加引号的数字会被拒绝。拼错的标签键和整整 500 个 CPU 都是合法的，只会让她一直 Pending。
