format: 1
type: choice
title: {en: "How many get a seat?", zh: 几个人坐得下？}
text:
  en: |
    There are three buildings, and `north` is closed for repairs. Eight singers arrive, with `maxSkew: $skew.max` and
    `DoNotSchedule`. The open rooms have space for them all. How many get a seat?
  zh: "学校有三栋楼，`north` 正关门维修。来了八名团员，约束是 `maxSkew: $skew.max` 加 `DoNotSchedule`。开着的教室足够坐下所有人。最后有几个人入座？"

variants:
  skew: [{max: 2, seated: 4}, {max: 3, seated: 6}]

nodes:
  room-1: {labels: {building: east}}
  room-2: {labels: {building: west}}
  room-3: {labels: {building: north}, cordoned: true}

files:
  choir.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: choir
    spec:
      replicas: 8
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
          topologySpreadConstraints:
            - maxSkew: $skew.max
              topologyKey: building
              whenUnsatisfiable: DoNotSchedule
              labelSelector:
                matchLabels:
                  app: choir
proof:
  - {runs: choir, count: $skew.seated}

options:
  - right: {en: $skew.seated singers, zh: $skew.seated 个}
  - wrong: {en: 8 singers, zh: 8 个}
    why:
      en: Four and four looks even, but by default `north` counts too, and it has none.
      zh: 四比四看着很匀，可 `north` 默认也要算，而它一个人都没有。
  - wrong: {en: $skew.max singers, zh: $skew.max 个}
    why: {en: "The limit is for each building, and two are open.", zh: 这个上限是对每栋楼说的，而开着的有两栋。}
  - wrong: {en: No singers, zh: 一个也没有}
    why: {en: "The first singer makes a gap of only 1, which is allowed.", zh: 第一个人坐下，差距只有 1，是允许的。}

hints:
  - en: "`north` stays at 0. How far ahead of it may each of the others get?"
    zh: "`north` 一直是 0。另外两栋楼各自最多能比它多几个？"
why:
  en: "`north` stays at 0, so `east` and `west` may take $skew.max each. The rest are Pending until it reopens."
  zh: "`north` 一直是 0，所以 `east` 和 `west` 各能坐 $skew.max 个。其余的人要 Pending 到它重新开门。"
