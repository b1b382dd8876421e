format: 1
type: yaml
title: {en: A rule that does nothing, zh: 不起作用的规则}
text:
  en: |
    The band copied the choir's constraint. Kubernetes accepts it, and yet the band is not even. Find out
    why.

    The band also has a concert tonight, so nobody may be left waiting, even if a building closes. Make both changes.
  zh: |
    乐队照抄了合唱团的约束。Kubernetes 二话不说就收了，可乐队还是没分匀。找找原因。

    另外，乐队今晚有演出，就算有一栋楼关门，也不能让任何人等在外面。两处都改一改。

variants:
  roomy, busy: [room-1, room-2]

nodes:
  $roomy: {labels: {building: east}}
  $busy: {labels: {building: west}}
  room-3: {labels: {building: east}}
pods:
  li-si: {node: $busy, cpu: 1, memory: 2Gi}

files:
  band.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: band
    spec:
      replicas: 4
      selector:
        matchLabels:
          app: band
      template:
        metadata:
          labels:
            app: band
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
may: [spread]

goals:
  - say:
      en: Each building has two of the band. Visitors and the choir do not count.
      zh: 每栋楼各有两名乐队成员。访客和合唱团都不算在内。
    spread: band
    by: building
    cases:
      - before:
          - pods:
              visitor-1: {node: $busy}
              visitor-2: {node: $busy}
        spread: band
        by: building
      - before:
          - pods:
              singer-1: {node: $roomy, labels: {app: choir}}
              singer-2: {node: $roomy, labels: {app: choir}}
        spread: band
        by: building
  - say: {en: "If `$busy` is closed, all four still get a seat.", zh: "`$busy` 关门时，四个人照样都有座位。"}
    before: [kubectl cordon $busy]
    runs: band

hints:
  - en: Which pods does the constraint count? How many of those are there?
    zh: 这条约束数的是哪些 Pod？这样的 Pod 现在有几个？
  - en: "Count `app: band`, and make the constraint a score instead of a filter."
    zh: "改成数 `app: band`，再把这条约束从过滤改成打分。"

solution:
  replace: {"app: choir": "app: band", DoNotSchedule: ScheduleAnyway}
mistakes:
  still-hard:
    answer: {replace: {"app: choir": "app: band"}}
    say:
      en: Now it counts the right pods. But it is still a filter, so a closed building leaves three of them waiting.
      zh: 现在数对人了。可它还是过滤，一栋楼关门，就有三个人得等着。
  by-room:
    answer: {from: solution, replace: {"topologyKey: building": "topologyKey: kubernetes.io/hostname"}}
    say:
      en: Nobody waits, but nothing evens out the *buildings*. Keep a constraint by `building` that counts the band.
      zh: 没人等了，可也没有什么让两栋**楼**保持均匀。留一条按 `building` 来数乐手的约束。
why:
  en: |
    The constraint counted the choir, and there is none, so every building looked even. It also switched off the default
    spreading. Always check that the selector matches the pod's own labels.
  zh: 这条约束数的是合唱团，而这里根本没有合唱团，所以怎么看都是匀的。它还顺带关掉了默认分散。记得核对：选择器要和 Pod 自己的标签对得上。
