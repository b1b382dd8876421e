format: 1
title: {en: "Quiz 2: pods among pods", zh: 测验二：Pod 与 Pod}
summary: {en: "Pod affinity, anti-affinity and even spreading.", zh: Pod 亲和性、反亲和性和均匀分布。}
minutes: 20
builds_on: [6, 7, 8]
look: plain

pools:
  - draw: 2
    from: [same-zone, other-namespace, empty-cluster]
  - draw: 3
    from: [how-many-run, no-rule-of-its-own, unjam, friend-leaves]
  - draw: 2
    from: [which-zones, full-zone, how-strict]
  - draw: 1
    from: [beside-a-cache, loose-promise]
