format: 1
type: kubectl
title: {en: Metrics from the control plane, zh: 控制平面的监控指标}
text:
  en: |
    The DaemonSet `$app` in the namespace `$ns` reports nothing from the control plane. Change it so that it runs on
    the control plane and on every worker, now and in future, except those with the taint `$keep`. Leave the nodes as they are.
  zh: 命名空间 `$ns` 中的 DaemonSet `$app` 没有上报控制平面的数据。请修改它，让它运行在控制平面和每个工作节点上，将来加入的也算，只有带 `$keep` 污点的节点除外。不要改动节点。

variants:
  ns: [monitoring, observability]
  app: [node-exporter, host-metrics]
  keep: [quarantine, restricted]
  closed, open: [worker-1, worker-2]

nodes:
  cp-1:
    labels: {node-role.kubernetes.io/control-plane: ""}
    taints: [node-role.kubernetes.io/control-plane:NoSchedule]
  $open: {labels: {pool: general}}
  $closed: {labels: {pool: general}, taints: [$keep=audit:NoSchedule]}
cluster: |
  apiVersion: v1
  kind: Namespace
  metadata: {name: $ns}
  ---
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: $app, namespace: $ns}
  spec:
    selector: {matchLabels: {app: $app}}
    template:
      metadata: {labels: {app: $app}}
      spec:
        nodeSelector: {pool: general}
        containers: [{name: main, image: "prom/node-exporter:v1.8.2"}]
may:
  - tolerations: [$app]
  - node-selector: [$app]
  - node-affinity: [$app]
  - restart: [$app]

goals:
  - say:
      en: One pod of `$app` runs on each node but `$closed`.
      zh: 除了 `$closed`，每个节点上都运行着一个 `$app` 的 Pod。
    one_per_node: $app
    not_on: $closed
  - say:
      en: New nodes get a pod too, whatever their pool, unless they have the taint `$keep`.
      zh: 新节点不论属于哪个节点池，也都会有一个 Pod，带 `$keep` 污点的除外。
    after:
      - nodes:
          cp-2:
            labels: {node-role.kubernetes.io/control-plane: ""}
            taints: [node-role.kubernetes.io/control-plane:NoSchedule]
          worker-3: {labels: {pool: highmem}}
          worker-4: {taints: [$keep=legal:NoSchedule]}
    one_per_node: $app
    not_on: [$closed, worker-4]

solution:
  - |
    kubectl patch daemonset $app -n $ns -p '
    spec:
      template:
        spec:
          nodeSelector: null
          tolerations:
            - {key: node-role.kubernetes.io/control-plane, operator: Exists, effect: NoSchedule}'
mistakes:
  selector-stays:
    answer:
      - |
        kubectl patch daemonset $app -n $ns -p '{"spec": {"template": {"spec": {"tolerations": [{"key": "node-role.kubernetes.io/control-plane", "operator": "Exists", "effect": "NoSchedule"}]}}}}'
    say:
      en: The toleration is right, but the `nodeSelector` still asks for `pool=general`, which `cp-1` lacks.
      zh: 容忍度没错，但 `nodeSelector` 仍然要求 `pool=general`，而 `cp-1` 没有这个标签。
why:
  en: |
    Two things kept the pod off `cp-1`: the `nodeSelector`, and the control plane's taint. Remove the first and tolerate
    the second. A toleration without a key would also have opened `$closed`.
  zh: 有两样东西把 Pod 挡在 `cp-1` 之外：`nodeSelector` 和控制平面的污点。去掉前者，容忍后者即可。如果写一条不带键的容忍度，连 `$closed` 也会放行。
