format: 1
type: predict
title: {en: Two caches, zh: 两个缓存}
text:
  en: |
    Two pods have the label `app=cache`. `cache-1` is in the namespace `shop`, and `cache-2` is in `default`. `api` is
    created in `default`. Where does it end up?
  zh: 两个 Pod 都带有标签 `app=cache`：`cache-1` 在命名空间 `shop`，`cache-2` 在 `default`。`api` 创建在 `default` 里，它最后会在哪儿？

variants:
  shop, own, busy: [node-a, node-b, node-c]

nodes:
  $shop: {}
  $own: {}
  $busy: {}
cluster: |
  apiVersion: v1
  kind: Namespace
  metadata: {name: shop}
pods:
  cache-1: {namespace: shop, node: $shop, labels: {app: cache}}
  cache-2: {node: $own, labels: {app: cache}}
  db: {node: $busy, cpu: 2, memory: 4Gi}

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
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: cache
              topologyKey: kubernetes.io/hostname

pod: api
expect: $shop
why:
  en: |
    The rule is *anti*-affinity, and it sees only `default`. So just `$own` is ruled out, and `$shop` is emptier than
    `$busy`.
  zh: 这是**反**亲和性，而且只看得见 `default`。所以只有 `$own` 被排除，而 `$shop` 比 `$busy` 更空。
