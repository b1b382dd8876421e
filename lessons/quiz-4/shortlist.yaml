format: 1
type: choice
title:
  en: Count the shortlist
  zh: 算算候选名单
text:
  en: |
    A cluster has $size.n nodes, and `percentageOfNodesToScore: $size.share`. Every node would take the pod. How many
    are scored?
  zh: "集群有 $size.n 个节点，设置了 `percentageOfNodesToScore: $size.share`。每个节点都能接收这个 Pod。会有多少个被打分？"

variants:
  size: [{n: 200, share: 20, naive: 40}, {n: 150, share: 40, naive: 60}]

nodes:
  room: {count: $size.n}
scheduler: |
  apiVersion: kubescheduler.config.k8s.io/v1
  kind: KubeSchedulerConfiguration
  percentageOfNodesToScore: $size.share

files:
  li-si.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: li-si
    spec:
      containers:
        - name: student
          image: nginx
proof:
  - {examined: li-si, feasible: 100}

options:
  - right: "100"
  - wrong: "$size.naive"
    why:
      en: That is the share, but there is a minimum.
      zh: 按比例是这么多，可还有个下限。
  - wrong: "$size.share"
    why:
      en: The setting is a percentage.
      zh: 这个设置是百分比。
  - wrong: "$size.n"
    why:
      en: Above 100 nodes, the search can stop early.
      zh: 节点超过 100 个，寻找就可能提前结束。
why:
  en: The share comes to $size.naive, and the list is never cut below 100.
  zh: 按比例是 $size.naive 个，但名单不会被压到 100 个以下。
