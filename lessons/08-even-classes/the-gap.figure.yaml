format: 1
prompt:
  en: Add singers one at a time, then allow a larger gap.
  zh: 一个一个地增加团员，再把允许的差距调大。
controls:
  replicas: {slide: 1-6}
  skew: [1, 2]
nodes:
  room-1: {labels: {building: east}}
  room-2: {labels: {building: east}}
  room-3: {labels: {building: west}}
pod: {choir: {replicas: $replicas}}
spec: |
  topologySpreadConstraints:
  - maxSkew: $skew
    topologyKey: building
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels:
        app: choir
show: skew
captions:
  - say:
      en: Wherever the next singer sits, the two buildings may differ by at most $skew.
      zh: 不管下一位团员坐在哪儿，两栋楼的人数最多只能差 $skew。
    proof: {spread: choir, by: building, max_skew: $skew}
