format: 1
type: predict
title: {en: Near the database, zh: 靠近数据库}
text:
  en: "`db` has the label `app=db`. Where does `api` end up?"
  zh: "`db` 带有标签 `app=db`。`api` 最后会在哪儿？"

variants:
  host, near, far: [node-a, node-b, node-c]
  here, there: [r1, r2]

nodes:
  $host: {labels: {rack: $here}}
  $near: {labels: {rack: $here}}
  $far: {labels: {rack: $there}}
pods:
  db: {node: $host, cpu: 3, memory: 6Gi}
  web: {node: $near, cpu: 1, memory: 2Gi}

files:
  api.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: api
    spec:
      containers:
        - name: app
          image: nginx
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: db
              topologyKey: rack

pod: api
expect: $near
why:
  en: |
    Both nodes of rack `$here` pass, and the one that holds `db` gets nothing extra for it. The emptier of the two wins.
  zh: 机架 `$here` 的两个节点都能通过，`db` 所在的那个并不会额外加分。两者中更空的胜出。
