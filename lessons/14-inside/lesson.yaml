format: 1
title:
  en: Inside the scheduler
  zh: 走进调度器
summary:
  en: Follow a pod through the scheduler's plugins, then change them with a profile.
  zh: 跟着一个 Pod 走过调度器的各个插件，再用配置方案改变它们。
term:
  en: The scheduling framework and profiles
  zh: 调度框架与配置方案
minutes: 30
builds_on: [5, 8, 12]
look: school

screens:
  - story: the-office
  - story: the-stamp
  - exercise: in-order
  - exercise: post-filter
  - story: the-gate
    cast: [zhang-san, li-si]
  - exercise: fees-paid
  - story: weights
  - exercise: tug-of-war
  - story: profiles
  - exercise: save-the-heating
  - exercise: still-scattered
  - recap: recap
    docs: concepts/scheduling-eviction/scheduling-framework/
    example:
      title:
        en: Packing batch work onto few spot nodes
        zh: 把批处理任务集中到少数竞价节点上
      nodes:
        spot: {count: 3, labels: {capacity-type: spot}}
        on-demand-1: {labels: {capacity-type: on-demand}}
      scheduler: |
        apiVersion: kubescheduler.config.k8s.io/v1
        kind: KubeSchedulerConfiguration
        profiles:
          - schedulerName: default-scheduler
          - schedulerName: bin-packing
            plugins:
              score:
                disabled:
                  - name: PodTopologySpread
            pluginConfig:
              - name: NodeResourcesFit
                args:
                  scoringStrategy:
                    type: MostAllocated
      files:
        transcoder.yaml: |
          # Two spot nodes stay empty, and could be given back. Delete schedulerName to compare.
          apiVersion: apps/v1
          kind: Deployment
          metadata:
            name: transcoder
          spec:
            replicas: 4
            selector:
              matchLabels:
                app: transcoder
            template:
              metadata:
                labels:
                  app: transcoder
              spec:
                schedulerName: bin-packing
                nodeSelector:
                  capacity-type: spot
                containers:
                  - name: ffmpeg
                    image: linuxserver/ffmpeg
                    resources:
                      requests:
                        cpu: 1
                        memory: 2Gi

glossary:
  - term:
      en: Scheduling cycle
      zh: 调度周期
    analogy:
      en: Choosing a room, one student at a time
      zh: 一个一个地给学生挑教室
    meaning:
      en: The part of the scheduler's work that picks a node. It handles one pod at a time.
      zh: 调度器挑选节点的那一段工作，一次只处理一个 Pod。
  - term:
      en: Binding cycle
      zh: 绑定周期
    analogy:
      en: The paperwork
      zh: 办手续
    meaning:
      en: The part that records the choice with the API server. Several can run at once.
      zh: 把选择结果写入 API 服务器的那一段工作，可以同时进行多个。
  - term:
      en: Extension point
      zh: 扩展点
    analogy:
      en: One step of the seat planner's work
      zh: 排座员工作中的一步
    meaning:
      en: A step, such as Filter or Score, at which the scheduler calls its plugins.
      zh: 调度器调用插件的一个环节，例如 Filter 或 Score。
  - term:
      en: Scheduling gate
      zh: 调度门控
    analogy:
      en: No queueing until the fees are paid
      zh: 没交学费，不能排队
    meaning:
      en: An entry in `schedulingGates` that keeps a pod out of the queue until it is removed.
      zh: "`schedulingGates` 里的一项。不去掉它，Pod 就进不了调度队列。"
  - term:
      en: Profile
      zh: 配置方案（profile）
    analogy:
      en: One of the seat planner's rule books
      zh: 排座员的一本规章
    meaning:
      en: A named set of plugins and settings. A pod chooses one with `schedulerName`.
      zh: 一组有名字的插件和设置，Pod 用 `schedulerName` 来选用。
  - term: "`MostAllocated`"
    analogy:
      en: Fill one room before heating another
      zh: 坐满一间，再开下一间的暖气
    meaning:
      en: Makes `NodeResourcesFit` favour fuller nodes. The default, `LeastAllocated`, favours emptier ones.
      zh: 让 `NodeResourcesFit` 偏爱更满的节点。默认的 `LeastAllocated` 偏爱更空的。
