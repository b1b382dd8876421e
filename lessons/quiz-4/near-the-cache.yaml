format: 1
type: yaml
title:
  en: Translate one more
  zh: 再翻译一条
text:
  en: |
    Give `web` the Kubernetes version of this Cattle rule:

    `io.rancher.scheduler.affinity:container_label: app=$friend`
  zh: |
    请把这条 Cattle 规则译成 Kubernetes 的写法，加给 `web`：

    `io.rancher.scheduler.affinity:container_label: app=$friend`
look: plain

variants:
  friend: [cache, queue]
  there, other: [host-1, host-2]

nodes:
  $there: {}
  $other: {}
pods:
  $friend: {node: $there, cpu: 2, memory: 4Gi}
  db: {node: $other}

files:
  web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      replicas: 1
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
may: [pod-affinity, node-affinity, node-selector]

goals:
  - say:
      en: "`web` goes where the old rule would have sent it."
      zh: "`web` 去了旧规则会让它去的地方。"
    together: web
    with: $friend
  - say:
      en: If that host is closed, `$friend` is gone or other pods come, it does what the old rule would have done.
      zh: 那台主机关闭、`$friend` 不在了，或者来了别的 Pod，它的表现都和旧规则一样。
    before:
      - kubectl cordon $there
      - nodes: {host-3: {}, host-4: {}}
        pods: {mail: {node: host-4}}
    pending: web
    because: InterPodAffinity
    cases:
      - before: [{pods: {db-2: {node: $there, labels: {app: db}}}}]
        runs: web
        on: $there
      - before: [kubectl delete pod $friend]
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
mistakes:
  host-label:
    answer: {fill: "nodeSelector: {app: $friend}"}
    say:
      en: That looks at the labels of hosts. The rule is about the containers on them.
      zh: 这看的是主机的标签，而规则说的是主机上的容器。
why:
  en: "`container_label` with no ending is required pod affinity, by hostname."
  zh: 不带后缀的 `container_label`，就是按主机名划分的硬性 Pod 亲和性。
