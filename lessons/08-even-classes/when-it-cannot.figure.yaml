format: 1
prompt:
  en: West is closed, and four singers arrive. Try each of the three ways.
  zh: west 楼关了门，来了四名团员。三种办法都试一试。
controls:
  skew: {slide: 1-3}
  action: [DoNotSchedule, ScheduleAnyway]
  honor: {switch: off}
nodes:
  room-1: {labels: {building: east}}
  room-2: {labels: {building: east}}
  room-3: {labels: {building: west}}
setup: [kubectl cordon room-3]
pod: {choir: {replicas: 4}}
spec: |
  topologySpreadConstraints:
  - maxSkew: $skew
    topologyKey: building
    whenUnsatisfiable: $action
    nodeTaintsPolicy: Honor  # if honor
    labelSelector:
      matchLabels:
        app: choir
show: skew
captions:
  - when: {action: ScheduleAnyway}
    say:
      en: The constraint only scores, so all four sit in east.
      zh: 约束只是打分，四个人都坐进了 east。
    proof: {runs: choir, on: building=east}
  - when: {honor: on}
    say:
      en: West is left out, so east is the only domain. All four have a seat.
      zh: west 不再计入，只剩 east 一个拓扑域。四个人都有座位。
    proof: {runs: choir, on: building=east}
  - say:
      en: West counts, with 0. East stops at $skew, and the others wait.
      zh: west 照样要算，人数是 0。east 坐到 $skew 个为止，其余的人等着。
    proof: {runs: choir, count: $skew}
