format: 1
title:
  en: Who goes first
  zh: 谁先来
summary:
  en: Priority orders the queue. When nothing fits, preemption makes room.
  zh: 优先级决定排队的先后；哪儿都放不下时，抢占来腾位置。
term:
  en: Priority and preemption
  zh: 优先级与抢占
minutes: 30
builds_on: [10, 11]
look: school

screens:
  - story: exam-day
    cast: [xiao-hong]
  - exercise: the-queue
  - story: give-up-your-seat
    cast: [xiao-hong, li-si]
  - exercise: exam-pass
  - story: how-many-leave
    cast: [xiao-hong]
  - story: who-leaves
  - exercise: least-harm
  - exercise: no-use
  - story: next-free-seat
    cast: [xiao-hua]
  - exercise: after-you
  - exercise: write-a-pass
  - recap: recap
    docs: concepts/scheduling-eviction/pod-priority-preemption/
    example:
      title:
        en: Checkout takes room from batch work
        zh: 结账服务抢占批处理任务
      nodes:
        node-a: {labels: {topology.kubernetes.io/zone: zone-a}}
        node-b: {labels: {topology.kubernetes.io/zone: zone-b}}
      cluster: |
        apiVersion: scheduling.k8s.io/v1
        kind: PriorityClass
        metadata: {name: batch}
        value: -10
      pods:
        reports: {replicas: 4, cpu: 2, memory: 2Gi, spec: {priorityClassName: batch}}
      files:
        checkout.yaml: |
          # The reports fill both nodes, at priority -10. Try preemptionPolicy: Never.
          apiVersion: scheduling.k8s.io/v1
          kind: PriorityClass
          metadata:
            name: customer-facing
          value: 100000
          description: Services that customers are waiting for.
          ---
          apiVersion: apps/v1
          kind: Deployment
          metadata:
            name: checkout
          spec:
            replicas: 2
            selector:
              matchLabels:
                app: checkout
            template:
              metadata:
                labels:
                  app: checkout
              spec:
                priorityClassName: customer-facing
                containers:
                  - name: checkout
                    image: nginx
                    resources:
                      requests:
                        cpu: 1500m
                        memory: 1Gi

glossary:
  - term:
      en: PriorityClass
      zh: 优先级类（PriorityClass）
    analogy:
      en: An exam pass
      zh: 准考证
    meaning:
      en: A name for a priority number. Pods with higher numbers are scheduled first.
      zh: 给优先级数值起的名字。数值越高的 Pod 越先调度。
  - term:
      en: Preemption
      zh: 抢占（preemption）
    analogy:
      en: Giving up your seat to an exam candidate
      zh: 给考生让座
    meaning:
      en: Removing pods of lower priority, so that a pod that fits nowhere can run.
      zh: 移除优先级更低的 Pod，让一个哪儿都放不下的 Pod 得以运行。
  - term: "`preemptionPolicy: Never`"
    analogy:
      en: First in the queue, but too polite to take a seat
      zh: 排在最前面，但不好意思叫人让座
    meaning:
      en: The pod keeps its place in the queue, but preempts nobody. It can still be preempted.
      zh: Pod 照样排在前面，但不抢占别人。它自己仍可能被抢占。
