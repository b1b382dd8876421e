format: 1
type: decider
title: {en: "Weight 100, and still no", zh: 权重 100 也没用}
text:
  en: "`train` prefers `$gpu` as strongly as it can, but runs elsewhere. Which filter or score costs `$gpu` the pod?"
  zh: "`train` 对 `$gpu` 的偏好已经拉满，却运行在了别处。是哪一道过滤或哪一项打分让 `$gpu` 落选的？"

variants:
  gpu, plain: [node-a, node-b]

nodes:
  $gpu: {labels: {gpu: large, env: dev}}
  $plain: {labels: {env: prod}}
pods:
  db: {node: $gpu, cpu: 2, memory: 2Gi}

files:
  train.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: train
    spec:
      containers:
        - name: app
          image: nginx
          resources:
            requests:
              cpu: 2
      nodeSelector:
        env: prod
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              preference:
                matchExpressions:
                  - key: gpu
                    operator: In
                    values:
                      - large

pod: train
node: $gpu

options: [NodeAffinity, NodeResourcesFit, NodeUnschedulable, PodTopologySpread]
expect: NodeAffinity
why:
  en: |
    The pod would just fit, but `$gpu` fails its `nodeSelector`, which the `NodeAffinity` filter checks. A node that is
    filtered out is never scored, so the weight plays no part.
  zh: Pod 刚好放得下，可 `$gpu` 不符合它的 `nodeSelector`，这归 `NodeAffinity` 过滤管。被过滤掉的节点不参加打分，权重根本用不上。
