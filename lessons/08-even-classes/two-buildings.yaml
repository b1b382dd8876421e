format: 1
type: yaml
title: {en: If the lights go out, zh: 万一停电}
text:
  en: |
    The `$big` building has two rooms and `$small` has one, so most of the choir is in `$big`. One power cut would
    stop the concert.

    Replace `# ...` with a hard constraint that keeps the buildings within one singer of each other.
  zh: |
    `$big` 楼有两间教室，`$small` 楼只有一间，所以大半个合唱团都在 `$big` 楼，一停电就唱不成了。

    把 `# ...` 换成一条硬性约束，让两栋楼的人数最多差一个。

variants:
  big, small: [east, west]

nodes:
  room-1: {labels: {building: $big}}
  room-2: {labels: {building: $big}}
  room-3: {labels: {building: $small}}

files:
  choir.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: choir
    spec:
      replicas: 6
      selector:
        matchLabels:
          app: choir
      template:
        metadata:
          labels:
            app: choir
        spec:
          containers:
            - name: student
              image: nginx
          # ...
may: [spread]

goals:
  - say: {en: Each building has three singers., zh: 两栋楼各有三名团员。}
    spread: choir
    by: building
  - say:
      en: If `room-3` is closed, one singer sits down and five wait, so that the gap stays at one. Visitors do not count.
      zh: "`room-3` 关门时，一名团员坐下，五名等着，差距仍然是一。访客不算在内。"
    before: [{pods: {visitor-1: {node: room-3}, visitor-2: {node: room-3}}}, kubectl cordon room-3]
    runs: choir
    count: 1

hints:
  - en: |
      `topologySpreadConstraints` is a list. Its item needs `maxSkew`, `topologyKey`, `whenUnsatisfiable` and
      `labelSelector`.
    zh: "`topologySpreadConstraints` 是一个列表，每项要写 `maxSkew`、`topologyKey`、`whenUnsatisfiable` 和 `labelSelector`。"
  - en: 'The domains are buildings, "hard" is `DoNotSchedule`, and the pods to count have `app: choir`.'
    zh: "拓扑域是楼，“硬性”写作 `DoNotSchedule`，要数的是带 `app: choir` 的 Pod。"

solution:
  fill: |
    topologySpreadConstraints:
      - maxSkew: 1
        topologyKey: building
        whenUnsatisfiable: DoNotSchedule
        labelSelector:
          matchLabels:
            app: choir
mistakes:
  by-room:
    answer: {from: solution, replace: {"topologyKey: building": "topologyKey: kubernetes.io/hostname"}}
    say:
      en: The rooms are even, but two of them share a building. Count by building.
      zh: 教室之间是匀了，可其中两间在同一栋楼。要按楼来数。
  zero-skew:
    answer: {from: solution, replace: {"maxSkew: 1": "maxSkew: 0"}}
    say:
      en: Singers sit down one at a time, so the first always makes a gap. The least `maxSkew` is 1.
      zh: 团员是一个一个入座的，第一个坐下就有差距了。`maxSkew` 最小是 1。
why:
  en: |
    Neither building can get two ahead, so they fill up together. On a real cluster, use `topology.kubernetes.io/zone` in
    just this way.
  zh: 哪栋楼都不能领先两个，于是两边齐头并进。在真实集群里，把键换成 `topology.kubernetes.io/zone`，用法完全一样。
