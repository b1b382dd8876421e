format: 1
type: kubectl
title: {en: Even across zones, zh: 在各可用区均匀分布}
text:
  en: |
    In the namespace `$ns`, create a Deployment named `$app` with 4 replicas of the image `nginx:1.28`, labelled
    `app=$app`. The numbers of its pods in any two zones must never differ by more than 1. A pod that would break
    this rule must stay Pending.
  zh: 在命名空间 `$ns` 中创建名为 `$app` 的 Deployment：4 个副本，镜像为 `nginx:1.28`，标签为 `app=$app`。任意两个可用区里的 Pod 数量相差不得超过 1。会打破这条规则的 Pod 必须保持 Pending。

variants:
  ns: [shop, portal, edge]
  app: [storefront, gateway]
  big, middle, small: [eu-1a, eu-1b, eu-1c]

nodes:
  cp-1:
    labels: {node-role.kubernetes.io/control-plane: ""}
    taints: [node-role.kubernetes.io/control-plane:NoSchedule]
  worker-1: {labels: {topology.kubernetes.io/zone: $big}, cpu: 8}
  worker-2: {labels: {topology.kubernetes.io/zone: $big}, cpu: 6}
  worker-3: {labels: {topology.kubernetes.io/zone: $middle}}
  worker-4: {labels: {topology.kubernetes.io/zone: $small}, cpu: 2}
cluster: |
  apiVersion: v1
  kind: Namespace
  metadata: {name: $ns}
may:
  - create: Deployment
  - spread: [$app]
  - replicas: [$app]
  - images: [$app]
  - labels: [$app]
  - restart: [$app]

goals:
  - say:
      en: Four pods of `$app` run `nginx:1.28` in `$ns`, evenly across the zones.
      zh: "`$app` 的四个 Pod 在 `$ns` 中运行 `nginx:1.28`，均匀分布在各可用区。"
    spread: app=$app
    by: topology.kubernetes.io/zone
    not_on: cp-1
    also:
      - {runs: $app, count: 4}
      - {rolled_out: $app, image: "nginx:1.28"}
      - {object: Deployment/$app, field: metadata.namespace, is: $ns}
  - say:
      en: If `$small` can take no pod, one runs in each other zone and two stay Pending.
      zh: 如果 `$small` 放不下任何 Pod，另外两个可用区各运行一个，剩下两个保持 Pending。
    before: [kubectl cordon worker-4]
    runs: $app
    count: 2
    also: [{pending: $app, count: 2, because: PodTopologySpread}, {apart: $app, by: topology.kubernetes.io/zone}]

solution:
  - apply: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: $app
        namespace: $ns
      spec:
        replicas: 4
        selector:
          matchLabels: {app: $app}
        template:
          metadata:
            labels: {app: $app}
          spec:
            topologySpreadConstraints:
              - maxSkew: 1
                topologyKey: topology.kubernetes.io/zone
                whenUnsatisfiable: DoNotSchedule
                labelSelector:
                  matchLabels: {app: $app}
            containers:
              - name: nginx
                image: nginx:1.28
why:
  en: |
    A topology spread constraint counts the pods that its `labelSelector` matches in each zone. `DoNotSchedule` makes
    it a hard rule. A zone whose nodes are cordoned still counts, with zero pods, so the others may hold one each.
  zh: 拓扑分布约束会统计每个可用区里与 `labelSelector` 匹配的 Pod。`DoNotSchedule` 让它成为硬性规则。节点被封锁的可用区仍然计入，数量为零，所以其他可用区最多各放一个。
