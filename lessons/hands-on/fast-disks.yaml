format: 1
type: kubectl
title: {en: A pod for fast disks, zh: 需要高速磁盘的 Pod}
text:
  en: |
    In the namespace `$ns`, create a Pod named `$pod` with the image `redis:7.4`. It must be scheduled only on nodes
    labelled `disktype=$disk`, including any that join later.

    In this exam, add `-n NAMESPACE` to a command to work in that namespace.
  zh: 在命名空间 `$ns` 中创建名为 `$pod` 的 Pod，镜像为 `redis:7.4`。它只能调度到带有 `disktype=$disk` 标签的节点上，以后加入的这类节点也算。（本考试中，给命令加上 `-n 命名空间`，就能在那个命名空间里操作。）

variants:
  ns: [catalog, search, sessions]
  pod: [cache, hot-keys]
  disk, slow: [ssd, nvme]
  fast, other, plain: [worker-1, worker-2, worker-3]

nodes:
  cp-1:
    labels: {node-role.kubernetes.io/control-plane: ""}
    taints: [node-role.kubernetes.io/control-plane:NoSchedule]
  $fast: {labels: {disktype: $disk}}
  $other: {labels: {disktype: $slow}, cpu: 8}
  $plain: {cpu: 8}
cluster: |
  apiVersion: v1
  kind: Namespace
  metadata: {name: $ns}
may:
  - create: Pod
  - images: [$pod]

goals:
  - say:
      en: "`$pod` runs `redis:7.4` in `$ns`, and can use just the nodes with `disktype=$disk`."
      zh: "`$pod` 在 `$ns` 中运行 `redis:7.4`，能用的节点正好是带 `disktype=$disk` 的那些。"
    runs: $pod
    on: $fast
    also:
      - {object: Pod/$pod, field: metadata.namespace, is: $ns}
      - {object: Pod/$pod, field: spec.containers.0.image, is: "redis:7.4"}
    cases:
      - before: [{nodes: {worker-4: {labels: {disktype: $disk}}, worker-5: {labels: {disktype: hdd}}}}]
        could_use: $pod
        on: disktype=$disk

solution:
  - apply: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: $pod
        namespace: $ns
      spec:
        nodeSelector:
          disktype: $disk
        containers:
          - name: $pod
            image: redis:7.4
also_right:
  - - |
      kubectl run $pod -n $ns --image=redis:7.4 --overrides='{"spec": {"nodeSelector": {"disktype": "$disk"}}}'
mistakes:
  wrong-namespace:
    answer:
      - |
        kubectl run $pod --image=redis:7.4 --overrides='{"spec": {"nodeSelector": {"disktype": "$disk"}}}'
    say:
      en: The rule is right, but the pod is in `default`. Add `-n $ns`, or set the context's namespace first.
      zh: 规则没错，但 Pod 建在了 `default` 里。请加上 `-n $ns`，或者先设置上下文的命名空间。
why:
  en: |
    A `nodeSelector` admits every node with the label, and no other. The quick way to the manifest is
    `kubectl run $pod -n $ns --image=redis:7.4 --dry-run=client -o yaml > pod.yaml`, then two more lines.
  zh: "`nodeSelector` 只放行带该标签的节点。写清单最快的办法是先运行 `kubectl run $pod -n $ns --image=redis:7.4 --dry-run=client -o yaml > pod.yaml`，再补两行。"
