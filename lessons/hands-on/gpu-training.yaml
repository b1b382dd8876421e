format: 1
type: kubectl
title: {en: Training that never starts, zh: 迟迟不开始的训练}
text:
  en: |
    Both pods of the Deployment `$app` in the namespace `$ns` are Pending. Find out why, and change the Deployment
    so that they run. Leave the nodes as they are. The pods must stay off any node that is being repaired.
  zh: 命名空间 `$ns` 中，Deployment `$app` 的两个 Pod 都处于 Pending。请找出原因，并修改这个 Deployment，让它们运行起来。不要改动节点。Pod 不得调度到正在维修的节点上。

variants:
  ns: [ml, research, vision]
  app: [trainer, fine-tune]
  good, broken: [gpu-1, gpu-2]

nodes:
  cp-1:
    labels: {node-role.kubernetes.io/control-plane: ""}
    taints: [node-role.kubernetes.io/control-plane:NoSchedule]
  worker-1: {}
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: $good, labels: {pool: gpu}}
  spec:
    taints:
      - {key: nvidia.com/gpu, value: present, effect: NoSchedule}
  status:
    allocatable: {cpu: "8", memory: 32Gi, pods: "110", nvidia.com/gpu: "2"}
  ---
  apiVersion: v1
  kind: Node
  metadata: {name: $broken, labels: {pool: gpu}}
  spec:
    taints:
      - {key: nvidia.com/gpu, value: present, effect: NoSchedule}
      - {key: repair, value: fan, effect: NoSchedule}
  status:
    allocatable: {cpu: "8", memory: 32Gi, pods: "110", nvidia.com/gpu: "2"}
  ---
  apiVersion: v1
  kind: Namespace
  metadata: {name: $ns}
pods:
  $app:
    namespace: $ns
    replicas: 2
    spec:
      containers: [{name: main, image: "pytorch/pytorch:2.5.1", resources: {limits: {nvidia.com/gpu: 1}}}]
may:
  - tolerations: [$app]
  - restart: [$app]

goals:
  - say:
      en: Both pods of `$app` run, and neither could be scheduled on a node that is being repaired.
      zh: "`$app` 的两个 Pod 都在运行，而且都不可能调度到正在维修的节点上。"
    runs: $app
    count: 2
    also: [{could_use: $app, on: $good}]

solution:
  - |
    kubectl patch deployment $app -n $ns -p '
    spec:
      template:
        spec:
          tolerations:
            - {key: nvidia.com/gpu, operator: Equal, value: present, effect: NoSchedule}'
also_right:
  - - |
      kubectl patch deployment $app -n $ns -p '{"spec": {"template": {"spec": {"tolerations": [{"key": "nvidia.com/gpu", "operator": "Exists"}]}}}}'
mistakes:
  both-taints:
    answer:
      - |
        kubectl patch deployment $app -n $ns -p '{"spec": {"template": {"spec": {"tolerations": [{"key": "nvidia.com/gpu", "operator": "Exists"}, {"key": "repair", "operator": "Exists"}]}}}}'
    say:
      en: The `repair` taint is what keeps pods off `$broken`. Tolerate only the GPU taint.
      zh: 正是 `repair` 污点把 Pod 挡在 `$broken` 之外。只容忍 GPU 污点就够了。
why:
  en: |
    `kubectl describe pod` shows that the nodes with GPUs have a taint that the pods do not tolerate. One toleration
    opens `$good`. A pod must tolerate every `NoSchedule` taint of a node, so `$broken` stays closed.
  zh: "`kubectl describe pod` 显示，有 GPU 的节点带着 Pod 没有容忍的污点。加一条容忍度就能用上 `$good`。Pod 必须容忍节点上所有的 `NoSchedule` 污点，所以 `$broken` 仍然进不去。"
