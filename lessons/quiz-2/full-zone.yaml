format: 1
type: predict
title: {en: One rack is full, zh: 一个机架满了}
text:
  en: "`web-1` has the label `app=web`. Where does `web-2` end up?"
  zh: "`web-1` 带有标签 `app=web`。`web-2` 最后会在哪儿？"

variants:
  used, spare, full: [node-a, node-b, node-c]

nodes:
  $used: {labels: {rack: r1}}
  $spare: {labels: {rack: r1}}
  $full: {labels: {rack: r2}}
pods:
  web-1: {node: $used, labels: {app: web}, cpu: 1}
  db: {node: $full, cpu: 4}

files:
  web-2.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web-2
      labels:
        app: web
    spec:
      containers:
        - name: app
          image: nginx
          resources:
            requests:
              cpu: 1
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: rack
          whenUnsatisfiable: DoNotSchedule
          labelSelector:
            matchLabels:
              app: web

pod: web-2
expect: Pending
why:
  en: Rack `r2` has no CPU left, but it still counts, with 0. A second pod in `r1` would make a skew of 2.
  zh: 机架 `r2` 没有 CPU 了，但它照样要算，数量是 0。`r1` 再放一个，偏差就成了 2。
