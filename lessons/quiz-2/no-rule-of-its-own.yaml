format: 1
type: decider
title: {en: Turned away from an idle node, zh: 被空闲节点拒之门外}
text:
  en: |
    `db` runs on `$idle`, and has a required anti-affinity to `tier=batch`, by hostname. `report` prefers that node, but
    does not get it. Which filter or score is the cause?
  zh: "`db` 运行在 `$idle` 上，并且按主机名对 `tier=batch` 有硬性反亲和性。`report` 偏好这个节点，却没去成。原因是哪一道过滤或哪一项打分？"

variants:
  idle, busy: [node-a, node-b]

nodes:
  $idle: {labels: {disk: ssd}}
  $busy: {}
pods:
  web: {node: $busy, cpu: 2, memory: 4Gi}
  db:
    node: $idle
    cpu: 1
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels: {tier: batch}
              topologyKey: kubernetes.io/hostname

files:
  report.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: report
      labels:
        tier: batch
    spec:
      containers:
        - name: app
          image: nginx
          resources:
            requests:
              cpu: 1
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              preference:
                matchExpressions:
                  - key: disk
                    operator: In
                    values:
                      - ssd

pod: report
node: $idle

options: [InterPodAffinity, NodeAffinity, NodeResourcesFit, PodTopologySpread]
expect: InterPodAffinity
why:
  en: "`report` carries the label that `db` avoids, and hard anti-affinity works both ways."
  zh: "`report` 正好带着 `db` 要躲的标签，而硬性反亲和性是双向生效的。"
