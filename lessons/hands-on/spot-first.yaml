format: 1
type: kubectl
title: {en: Spot nodes first, zh: 优先使用竞价节点}
text:
  en: |
    Nodes labelled `capacity-type=spot` cost less, but can vanish at any time. Change the Deployment `$app` in the
    namespace `$ns` so that its pod goes to a spot node when one is available, and to another worker when none is.
  zh: 带 `capacity-type=spot` 标签的竞价节点更便宜，但随时可能被收回。请修改命名空间 `$ns` 中的 Deployment `$app`：有竞价节点可用时，它的 Pod 就去竞价节点；没有时，就去其他工作节点。

variants:
  ns: [media, batch]
  app: [transcoder, thumbnails, indexer]
  spot, steady: [worker-1, worker-2]

nodes:
  cp-1:
    labels: {node-role.kubernetes.io/control-plane: ""}
    taints: [node-role.kubernetes.io/control-plane:NoSchedule]
  $spot: {labels: {capacity-type: spot}, taints: [interruptible=true:NoSchedule]}
  $steady: {labels: {capacity-type: on-demand}}
cluster: |
  apiVersion: v1
  kind: Namespace
  metadata: {name: $ns}
pods:
  $app: {namespace: $ns, replicas: 1, cpu: 500m, memory: 512Mi}
may:
  - tolerations: [$app]
  - node-affinity: [$app]
  - node-selector: [$app]
  - restart: [$app]

goals:
  - say:
      en: "`$app` runs on a spot node, and prefers any spot node to every other node."
      zh: "`$app` 运行在竞价节点上，而且任何竞价节点都比其他节点更受它青睐。"
    runs: $app
    on: capacity-type=spot
    cases:
      - before:
          - nodes:
              worker-3: {labels: {capacity-type: spot}, taints: [interruptible=true:NoSchedule]}
              worker-4: {}
              worker-5: {labels: {capacity-type: reserved}}
        prefers: $app
        order: [capacity-type=spot]
  - say:
      en: If the spot node closes and the pod is replaced, the new pod runs on the other worker.
      zh: 如果竞价节点被封锁、Pod 被替换，新的 Pod 会运行在另一个工作节点上。
    after: [kubectl cordon $spot, kubectl delete pods -n $ns --all]
    runs: $app
    on: $steady
    also: [{could_use: $app, on: $steady}]

solution:
  - |
    kubectl patch deployment $app -n $ns -p '
    spec:
      template:
        spec:
          tolerations:
            - {key: interruptible, operator: Exists, effect: NoSchedule}
          affinity:
            nodeAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
                - weight: 100
                  preference:
                    matchExpressions:
                      - key: capacity-type
                        operator: In
                        values:
                          - spot'
mistakes:
  required:
    answer:
      - |
        kubectl patch deployment $app -n $ns -p '{"spec": {"template": {"spec": {"nodeSelector": {"capacity-type": "spot"}, "tolerations": [{"key": "interruptible", "operator": "Exists"}]}}}}'
    say:
      en: A `nodeSelector` is a hard rule. With no spot node, the pod stays Pending.
      zh: "`nodeSelector` 是硬性规则。没有竞价节点时，Pod 会一直 Pending。"
why:
  en: |
    It takes two rules. The toleration lets the pod onto the tainted spot nodes, but does not draw it there.
    Preferred node affinity draws it there, and still allows the other workers.
  zh: 这需要两条规则。容忍度让 Pod 能进带污点的竞价节点，但不会把它吸引过去；首选的节点亲和性负责吸引，同时仍然允许其他工作节点。
