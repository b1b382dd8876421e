format: 1
type: yaml
title: {en: One beside each cache, zh: 每个缓存旁边放一个}
text:
  en: |
    Each replica of `web` must share a node with a pod labelled `app=$friend`, and never with another replica of `web`.
    Replace `# ...` with both rules. The key for a node is `kubernetes.io/hostname`.
  zh: "`web` 的每个副本都必须和带 `app=$friend` 标签的 Pod 同在一个节点，并且绝不和另一个 `web` 副本同节点。把 `# ...` 换成这两条规则。表示节点的键是 `kubernetes.io/hostname`。"

variants:
  first, second, bare: [node-a, node-b, node-c]
  friend: [cache, redis]

nodes:
  $first: {}
  $second: {}
  $bare: {}
pods:
  $friend-1: {node: $first, labels: {app: $friend}, cpu: 1, memory: 2Gi}
  $friend-2: {node: $second, labels: {app: $friend}, cpu: 2, memory: 4Gi}
  db: {node: $bare}

files:
  web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      replicas: 2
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
may: [pod-affinity]

goals:
  - say:
      en: One replica runs beside each `$friend` pod. Other pods neither draw them nor keep them away.
      zh: 每个 `$friend` Pod 旁边各有一个副本。其他 Pod 既不吸引它们，也不排斥它们。
    one_per_node: web
    on: [$first, $second]
    cases:
      - before:
          - nodes:
              node-d: {}
              node-e: {}
              node-f: {}
          - pods:
              mail: {node: node-e}
              $friend-3: {node: node-f, labels: {app: $friend}}
              db-2: {node: node-f, labels: {app: db}}
              mail-2: {node: node-f, labels: {app: mail}}
        could_use: web
        on: [$first, $second, node-f]
  - say:
      en: With `$second` cordoned, one replica runs on `$first` and the other waits. With no `$friend` pod, both wait.
      zh: "`$second` 被封锁时，一个副本运行在 `$first` 上，另一个等着。没有 `$friend` Pod 时，两个都等着。"
    before: [kubectl cordon $second]
    runs: web
    on: $first
    count: 1
    also: [{pending: web, count: 1}]
    cases:
      - before: [kubectl delete pod $friend-1 $friend-2]
        pending: web

solution:
  fill: |
    affinity:
      podAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels:
                app: $friend
            topologyKey: kubernetes.io/hostname
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels:
                app: web
            topologyKey: kubernetes.io/hostname
mistakes:
  only-near:
    answer:
      fill: |
        affinity:
          podAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector:
                  matchLabels: {app: $friend}
                topologyKey: kubernetes.io/hostname
    say:
      en: They find the `$friend` pods, but nothing forbids two replicas on one node.
      zh: 副本找到了 `$friend`，可没有什么禁止两个副本同在一个节点。
why:
  en: |
    Affinity narrows the choice to the nodes with a `$friend` pod, and anti-affinity to itself allows one replica on
    each.
  zh: 亲和性把范围缩小到有 `$friend` 的节点，对自己的反亲和性再保证每个节点只放一个。
