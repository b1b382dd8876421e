format: 1
title:
  en: Moving out
  zh: 搬出去
summary:
  en: How running pods leave a node, and how to empty one without stopping the service.
  zh: 运行中的 Pod 怎样离开节点，又怎样在不中断服务的前提下腾空一个节点。
term:
  en: Eviction, drain and disruption budgets
  zh: 驱逐、腾空与干扰预算
minutes: 30
builds_on: [9]
core: true
look: dormitory

screens:
  - story: the-roof
    cast: [xiao-gang, xiao-hua]
  - exercise: morning-after
  - story: an-hour
    cast: [li-si]
  - exercise: time-to-pack
  - story: silent-room
  - exercise: no-answer
  - story: painters
  - exercise: empty-the-room
  - exercise: paint-is-dry
  - story: keep-singing
  - exercise: a-budget
  - recap: recap
    docs: tasks/administer-cluster/safely-drain-node/
    example:
      title:
        en: A service on spot nodes that survives a drain
        zh: 竞价节点上经得起腾空的服务
      nodes:
        on-demand-1: {labels: {capacity: on-demand}}
        spot-1: {labels: {capacity: spot}, taints: capacity=spot:NoSchedule}
        spot-2: {labels: {capacity: spot}, taints: capacity=spot:NoSchedule}
      files:
        checkout.yaml: |
          apiVersion: apps/v1
          kind: Deployment
          metadata:
            name: checkout
          spec:
            replicas: 3
            selector:
              matchLabels:
                app: checkout
            template:
              metadata:
                labels:
                  app: checkout
              spec:
                containers:
                  - name: checkout
                    image: registry.example.com/shop/checkout:5.1
                    resources:
                      requests:
                        cpu: 500m
                        memory: 512Mi
                tolerations:
                  - key: capacity
                    value: spot
                    effect: NoSchedule
                  - key: node.kubernetes.io/unreachable
                    operator: Exists
                    effect: NoExecute
                    tolerationSeconds: 60
          ---
          apiVersion: policy/v1
          kind: PodDisruptionBudget
          metadata:
            name: checkout
          spec:
            maxUnavailable: 1
            selector:
              matchLabels:
                app: checkout

glossary:
  - term:
      en: Eviction
      zh: 驱逐（eviction）
    analogy:
      en: Being told to move out
      zh: 被要求搬走
    meaning:
      en: Ending a running pod to clear its node. A Deployment makes a new one; a lone pod is gone.
      zh: 为腾出节点而结束运行中的 Pod。Deployment 会补一个新的，单独的 Pod 就此消失。
  - term: "`NoExecute`"
    analogy:
      en: I am leaving tonight
      zh: 今晚就搬走
    meaning:
      en: The taint effect that keeps new pods out and also evicts running pods that do not tolerate it.
      zh: 一种污点效果：既挡住新 Pod，也驱逐不能容忍它的已有 Pod。
  - term: "`tolerationSeconds`"
    analogy:
      en: I can stand it for an hour
      zh: 我能忍一个小时
    meaning:
      en: How long a pod may stay after a matching `NoExecute` taint appears.
      zh: 匹配的 `NoExecute` 污点出现后，Pod 还能留多少秒。
  - term:
      en: Cordon
      zh: 封锁（cordon）
    analogy:
      en: A "closed" notice on the door
      zh: 门上贴着“暂停入住”
    meaning:
      en: Marks a node unschedulable. Its pods keep running.
      zh: 把节点标为不可调度，上面的 Pod 照常运行。
  - term:
      en: Drain
      zh: 腾空（drain）
    analogy:
      en: Clearing a room for the painters
      zh: 腾出房间好刷墙
    meaning:
      en: Cordons a node, then evicts its pods as fast as their budgets allow.
      zh: 先封锁节点，再在干扰预算允许的范围内驱逐上面的 Pod。
  - term:
      en: PodDisruptionBudget
      zh: 干扰预算（PodDisruptionBudget）
    analogy:
      en: The choir needs two voices at all times
      zh: 合唱团任何时候都得有两个人在唱
    meaning:
      en: Says how many of a group of pods a drain must leave running.
      zh: 规定腾空时，一组 Pod 至少要留下多少个继续运行。
