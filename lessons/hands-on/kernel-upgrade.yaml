format: 1
type: kubectl
title: {en: A kernel upgrade, zh: 升级内核}
text:
  en: |
    `$old` needs a new kernel. Drain it, and leave it unschedulable. The Deployment `$app` in the namespace `$ns` must
    keep two pods available throughout, so do not change its disruption budget or delete its pods. You may scale it
    for a while, but it must end with two replicas. Data in `emptyDir` volumes, the pods' temporary folders, may be lost.
  zh: "`$old` 需要升级内核。请腾空它，并让它保持不可调度。命名空间 `$ns` 中的 Deployment `$app` 全程都要有两个可用的 Pod，所以不要修改它的干扰预算，也不要删除它的 Pod。你可以临时扩缩容，但最后必须是两个副本。`emptyDir` 卷是 Pod 的临时目录，里面的数据可以丢弃。"

variants:
  ns: [payments, orders]
  app: [api, ledger]
  old, other, spare: [worker-1, worker-2, worker-3]

nodes:
  cp-1:
    labels: {node-role.kubernetes.io/control-plane: ""}
    taints: [node-role.kubernetes.io/control-plane:NoSchedule]
  $old: {}
  $other: {}
  $spare: {cordoned: true}
cluster: |
  apiVersion: v1
  kind: Namespace
  metadata: {name: $ns}
  ---
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: $app, namespace: $ns}
  spec:
    minAvailable: 2
    selector: {matchLabels: {app: $app}}
  ---
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: log-agent, namespace: kube-system}
  spec:
    selector: {matchLabels: {app: log-agent}}
    template:
      metadata: {labels: {app: log-agent}}
      spec:
        containers: [{name: main, image: "fluent/fluent-bit:3.2"}]
pods:
  $app:
    namespace: $ns
    replicas: 2
    cpu: 500m
    spec:
      volumes: [{name: scratch, emptyDir: {}}]
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: $app}}}
setup: [kubectl uncordon $spare]
may:
  - drain: [$old]
  - replicas: [$app]

goals:
  - say:
      en: "`$old` is cordoned and empty, and the drain evicted the pod of `$app` from it, within the budget."
      zh: "`$old` 已封锁并腾空，上面那个 `$app` 的 Pod 是在预算允许时由 drain 驱逐的。"
    points: 2
    node: $old
    empty: true
    cordoned: true
    also: [{evicted: $app, by: drain}]
  - say:
      en: "`$app` ends with two replicas, both running on other nodes."
      zh: "`$app` 最后有两个副本，都运行在其他节点上。"
    runs: $app
    not_on: $old
    count: 2
    also: [{object: Deployment/$app, field: spec.replicas, is: 2}]

solution:
  - kubectl scale deployment $app -n $ns --replicas=3
  - kubectl drain $old --ignore-daemonsets --delete-emptydir-data
  - kubectl scale deployment $app -n $ns --replicas=2
mistakes:
  no-slack:
    answer: [kubectl drain $old --ignore-daemonsets --delete-emptydir-data]
    say:
      en: With two pods and `minAvailable` at 2, the budget allows no eviction. Add a replica first.
      zh: 只有两个 Pod，而 `minAvailable` 是 2，预算不允许任何驱逐。请先加一个副本。
why:
  en: |
    `kubectl get pdb -n $ns` shows that no disruption is allowed. A third replica makes room for one eviction. The drain
    also needs `--ignore-daemonsets` and `--delete-emptydir-data`.
  zh: "`kubectl get pdb -n $ns` 显示允许的干扰数为零。加上第三个副本，就能驱逐一个。drain 还需要 `--ignore-daemonsets` 和 `--delete-emptydir-data`。"
