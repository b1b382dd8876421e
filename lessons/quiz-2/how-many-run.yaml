format: 1
type: choice
title: {en: "Five replicas, four nodes", zh: 五个副本，四个节点}
text:
  en: All four nodes are empty. How many replicas of `web` run?
  zh: 四个节点都空着。`web` 有几个副本能运行？

variants:
  key: [rack, row]

nodes:
  node-a: {labels: {$key: r1}}
  node-b: {labels: {$key: r1}}
  node-c: {labels: {$key: r2}}
  node-d: {labels: {$key: r2}}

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
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                - labelSelector:
                    matchLabels:
                      app: web
                  topologyKey: $key
proof:
  - {runs: web, count: 2}

options:
  - right: {en: Two, zh: 两个}
  - wrong: {en: Four, zh: 四个}
    why:
      en: That would be so by hostname. Here one replica rules out its whole `$key`.
      zh: 按主机名算才是四个。这里一个副本会排除它所在的整个 `$key`。
  - wrong: {en: Five, zh: 五个}
    why:
      en: The rule is hard, so replicas wait rather than share a domain.
      zh: 这是硬性规则，副本宁可等着，也不共用拓扑域。
  - wrong: {en: None, zh: 一个也没有}
    why:
      en: Replicas are placed one by one, and the first has nobody to avoid.
      zh: 副本是逐个安排的，第一个无需躲避谁。
why:
  en: Hard anti-affinity to itself allows one replica in each domain, and `$key` has two values.
  zh: 对自己的硬性反亲和性，只允许每个拓扑域一个副本，而 `$key` 只有两个取值。
