format: 1
type: yaml
title: {en: A limit on the gap, zh: 给差距设个上限}
text:
  en: |
    No zone may ever get more than **$n.skew** replicas of `web` ahead of another. Within that limit, as many as
    possible should run. The zone label is `topology.kubernetes.io/zone`. Replace `# ...` with the rule.
  zh: 任何一个可用区里的 `web` 副本，最多只能比另一个多 **$n.skew** 个，绝不能超过；在此前提下，能运行的越多越好。可用区的标签是 `topology.kubernetes.io/zone`。把 `# ...` 换成这条规则。

variants:
  n: [{skew: 2}, {skew: 3}]

nodes:
  node-a: {labels: {topology.kubernetes.io/zone: east}}
  node-b: {labels: {topology.kubernetes.io/zone: east}}
  node-c: {labels: {topology.kubernetes.io/zone: west}}

files:
  web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      replicas: 5
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
            - name: app
              image: nginx
          # ...
may: [spread]

goals:
  - say:
      en: All five run, with the zones within $n.skew of each other.
      zh: 五个副本都在运行，可用区之间相差不超过 $n.skew 个。
    spread: web
    by: topology.kubernetes.io/zone
    max_skew: $n.skew
  - say:
      en: With `node-c` cordoned, exactly $n.skew run. Other pods do not count.
      zh: "`node-c` 被封锁时，恰好有 $n.skew 个在运行。其他 Pod 不算在内。"
    before: [{pods: {db: {node: node-c}}}, kubectl cordon node-c]
    runs: web
    count: $n.skew

solution:
  fill: |
    topologySpreadConstraints:
      - maxSkew: $n.skew
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
        labelSelector:
          matchLabels:
            app: web
mistakes:
  only-a-score:
    answer: {from: solution, replace: {DoNotSchedule: ScheduleAnyway}}
    say:
      en: |
        With a zone closed, the wrong number run. The limit must be a hard one, of just the size asked for, and by zone.
      zh: 一个可用区关闭后，运行的数量不对。这个上限要是硬性的，大小正如题目所说，而且按可用区来算。
why:
  en: |
    `DoNotSchedule` makes the limit a promise, and `maxSkew: $n.skew` lets that many run when the other zone has none.
  zh: "`DoNotSchedule` 让上限成为保证，`maxSkew: $n.skew` 则允许在另一个可用区为空时运行这么多个。"
