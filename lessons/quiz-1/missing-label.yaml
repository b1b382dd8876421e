format: 1
type: decider
title: {en: "Filtered, or outscored?", zh: 是被过滤，还是分不够？}
text:
  en: "`api` does not go to `$bare`. Which filter or score costs that node the pod?"
  zh: "`api` 没有去 `$bare`。是哪一道过滤或哪一项打分让这个节点落选的？"

variants:
  bare, fast, slow: [node-a, node-b, node-c]

nodes:
  $bare: {}
  $fast: {labels: {disk: ssd}}
  $slow: {labels: {disk: hdd}}
pods:
  db: {node: $bare, cpu: 2, memory: 4Gi}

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
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - key: disk
                    operator: NotIn
                    values:
                      - hdd

pod: api
node: $bare

options: [NodeAffinity, NodeResourcesFit, NodeUnschedulable, PodTopologySpread]
expect: NodeResourcesFit
why:
  en: A node without the label passes `NotIn`. So `$bare` is scored, and loses because it is fuller than `$fast`.
  zh: 没有这个标签的节点能通过 `NotIn`。所以 `$bare` 参加了打分，只是因为比 `$fast` 更满才输了。
