format: 1
title: {en: The snoring room-mate, zh: 打呼噜的室友}
summary:
  en: A taint lets a node turn pods away. A toleration lets a pod in anyway.
  zh: 污点让节点把 Pod 挡在门外，容忍度让 Pod 照样能进去。
term:
  en: Taints and tolerations
  zh: 污点和容忍度
minutes: 35
builds_on: [3, 4]
core: true
look: dormitory

screens:
  - story: lights-out
    cast: [xiao-ming, xiao-gang]
  - exercise: warn-the-others
  - story: taking-it-down
  - exercise: quiet-again
  - story: earplugs
    cast: [xiao-hua]
  - exercise: does-not-mind
  - story: how-loud
  - exercise: three-effects
  - story: staff-room
  - exercise: who-gets-in
  - story: their-own-room
  - exercise: free-to-choose
  - exercise: the-band-room
  - exercise: night-nurse
  - recap: recap
    docs: concepts/scheduling-eviction/taint-and-toleration/
    example:
      title:
        en: Keeping a GPU node for model serving
        zh: 把 GPU 节点留给模型服务
      nodes:
        control-1: {taints: node-role.kubernetes.io/control-plane:NoSchedule}
        general-1: {labels: {pool: general}}
        gpu-1: {labels: {pool: gpu}, taints: nvidia.com/gpu=present:NoSchedule, cpu: 16, memory: 64Gi}
      pods:
        web: {replicas: 2, cpu: 500m}
      files:
        inference.yaml: |
          apiVersion: apps/v1
          kind: Deployment
          metadata:
            name: inference
          spec:
            replicas: 2
            selector:
              matchLabels:
                app: inference
            template:
              metadata:
                labels:
                  app: inference
              spec:
                containers:
                  - name: server
                    image: registry.example.com/ml/inference:1.3
                    resources:
                      requests:
                        cpu: 2
                        memory: 16Gi
                nodeSelector:
                  pool: gpu
                tolerations:
                  - key: nvidia.com/gpu
                    operator: Exists
                    effect: NoSchedule

glossary:
  - term: {en: Taint, zh: 污点（taint）}
    analogy: {en: "Xiao Ming snores, so the room is noisy", zh: 小明打呼噜，所以这间宿舍很吵}
    meaning:
      en: A key, a value and an effect on a node, which keep away pods that do not tolerate it.
      zh: 加在节点上的键、值和效果，用来挡住不能容忍它的 Pod。
  - term: {en: Toleration, zh: 容忍度（toleration）}
    analogy: {en: Xiao Hua does not mind the snoring, zh: 小华不怕呼噜声}
    meaning:
      en: A pod's permission to ignore a matching taint. It does not draw the pod to that node.
      zh: 允许 Pod 无视某个匹配的污点。它不会把 Pod 吸引到那个节点上。
  - term: "`NoSchedule`"
    analogy: {en: I won't move in, zh: 我不搬进去}
    meaning:
      en: New pods without a toleration are filtered out. Pods already there stay.
      zh: 没有容忍度的新 Pod 会被过滤掉，已经在节点上的不受影响。
  - term: "`PreferNoSchedule`"
    analogy: {en: I would rather not, zh: 能不住就不住}
    meaning:
      en: The node scores lower for pods without a toleration, but can still take them.
      zh: 对没有容忍度的 Pod，节点得分会变低，但仍然可以接收它们。
  - term: {en: Control-plane taint, zh: 控制平面污点}
    analogy: {en: The staff room, zh: 教工休息室}
    meaning:
      en: "`node-role.kubernetes.io/control-plane:NoSchedule`, which keeps ordinary pods off the nodes that run the cluster."
      zh: 即 `node-role.kubernetes.io/control-plane:NoSchedule`，让普通 Pod 不去管理集群的那些节点。
