format: 1
type: predict
title: {en: Count by building, zh: 按楼来数}
text:
  en: |
    Zhang San, Li Si and Wang Wu all have the label `app=choir`. Xiao Hong joins them. Count the singers in each
    **building**, then click her place.
  zh: 张三、李四、王五都带着 `app=choir` 标签，现在小红也加入了。先数一数每**栋楼**里有几名团员，再点她会去的地方。

variants:
  pair, empty, single: [room-1, room-2, room-3]
  more, fewer: [east, west]

nodes:
  $pair: {labels: {building: $more}}
  $empty: {labels: {building: $more}}
  $single: {labels: {building: $fewer}}
  hut: {}
pods:
  zhang-san: {node: $pair, labels: {app: choir}}
  li-si: {node: $pair, labels: {app: choir}}
  wang-wu: {node: $single, labels: {app: choir}, cpu: 2, memory: 4Gi}

files:
  xiao-hong.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: xiao-hong
      labels:
        app: choir
    spec:
      containers:
        - name: student
          image: nginx
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: building
          whenUnsatisfiable: DoNotSchedule
          labelSelector:
            matchLabels:
              app: choir

pod: xiao-hong
expect: $single
mistakes:
  $empty:
    en: The room is empty, but its building has two singers. She would make it 3 against 1, a skew of 2.
    zh: 这间是空的，可它那栋楼已经有两名团员了。她再去就是 3 比 1，偏差为 2。
  hut:
    en: The hut has no `building` label. It is in no domain, so a hard constraint filters it out.
    zh: "`hut` 没有 `building` 标签，不属于任何拓扑域，硬性约束会把它过滤掉。"

hints:
  - en: "One building has two singers, and the other has one. Try her in each: is the gap still 1 or less?"
    zh: 一栋楼有两人，另一栋有一人。把她分别放进去试试，差距还在 1 以内吗？
why:
  en: In the `$more` building she would make it 3 against 1. In `$fewer` it is 2 and 2, so only `$single` passes.
  zh: 去 `$more` 楼是 3 比 1，去 `$fewer` 楼是 2 比 2，所以只有 `$single` 能通过。
