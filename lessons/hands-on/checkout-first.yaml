format: 1
type: kubectl
title: {en: Room for what matters, zh: 为要紧的服务腾地方}
text:
  en: |
    The cluster is full, and the pod of the Deployment `$app` in the namespace `$ns` is Pending. Create a PriorityClass
    named `$class`, whose value is exactly 1 below that of the highest class that is not a system one. It must not be
    the default class. Make `$app` use it, so that the scheduler finds it room.
  zh: 集群已满，命名空间 `$ns` 中 Deployment `$app` 的 Pod 处于 Pending。请创建名为 `$class` 的 PriorityClass，它的值要比现有最高的非系统优先级类正好小 1，并且不能是默认类。让 `$app` 使用它，由调度器为它腾出位置。

variants:
  ns: [shop, tickets]
  app: [checkout, booking]
  class: [customer-facing, revenue]
  value:
    - {top: 100000, below: 99999}
    - {top: 750000, below: 749999}
    - {top: 20000, below: 19999}

nodes:
  cp-1:
    labels: {node-role.kubernetes.io/control-plane: ""}
    taints: [node-role.kubernetes.io/control-plane:NoSchedule]
  worker-1: {}
cluster: |
  apiVersion: v1
  kind: Namespace
  metadata: {name: $ns}
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: platform}
  value: $value.top
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: background}
  value: 1000
pods:
  ingress: {namespace: kube-system, replicas: 1, cpu: 1500m, spec: {priorityClassName: platform}}
  reports: {replicas: 1, cpu: 2, spec: {priorityClassName: background}}
  $app: {namespace: $ns, replicas: 1, cpu: 1}
may:
  - create: PriorityClass
  - settings: [$class]
  - priority: [$app]
  - restart: [$app]

goals:
  - say:
      en: "`$class` has the value that was asked for, and is not the default."
      zh: "`$class` 的值符合要求，而且不是默认类。"
    object: PriorityClass/$class
    field: value
    is: $value.below
    also: [{object: PriorityClass/$class, field: globalDefault, is: ["null", "false"]}]
  - say:
      en: "`$app` runs with that class, having preempted a pod of lower priority."
      zh: "`$app` 抢占了优先级更低的 Pod，正以这个优先级类运行。"
    runs: $app
    also:
      - {preempted: reports, by: $app}
      - {object: Deployment/$app, field: spec.template.spec.priorityClassName, is: $class}

solution:
  - kubectl create priorityclass $class --value=$value.below
  - |
    kubectl patch deployment $app -n $ns -p '{"spec": {"template": {"spec": {"priorityClassName": "$class"}}}}'
mistakes:
  class-alone:
    answer: [kubectl create priorityclass $class --value=$value.below]
    say:
      en: A class does nothing until a pod names it. Set `priorityClassName` in the Deployment's pod template.
      zh: 没有 Pod 引用，优先级类就不起作用。请在 Deployment 的 Pod 模板里设置 `priorityClassName`。
why:
  en: |
    `kubectl get priorityclass` shows `platform` at $value.top. A pod gets its priority when it is created, so the class
    goes in the template. The new pod outranks `reports`, which is preempted, but not `ingress`.
  zh: "`kubectl get priorityclass` 显示 `platform` 的值是 $value.top。Pod 的优先级在创建时确定，所以要把优先级类写进模板。新 Pod 高于 `reports`，于是抢占了它；但仍低于 `ingress`。"
