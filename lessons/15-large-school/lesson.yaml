format: 1
title:
  en: A very large school
  zh: 一所特别大的学校
summary:
  en: With a thousand nodes, the scheduler stops looking once it has found enough.
  zh: 节点上千时，调度器找够了就不再往下看。
term:
  en: Scheduler performance tuning
  zh: 调度器性能调优
minutes: 15
builds_on: [5, 14]
look: school

screens:
  - story: a-thousand-doors
  - exercise: how-many
  - story: the-dial
  - exercise: less-walking
  - exercise: half-the-work
  - exercise: far-end
  - exercise: keep-looking
  - recap: recap
    docs: concepts/scheduling-eviction/scheduler-perf-tuning/
    example:
      title:
        en: A quick profile for batch work on 300 nodes
        zh: 在 300 个节点上给批处理任务配一个快速方案
      nodes:
        zone-a: {count: 100, labels: {topology.kubernetes.io/zone: zone-a}}
        zone-b: {count: 100, labels: {topology.kubernetes.io/zone: zone-b}}
        zone-c: {count: 100, labels: {topology.kubernetes.io/zone: zone-c}}
      scheduler: |
        apiVersion: kubescheduler.config.k8s.io/v1
        kind: KubeSchedulerConfiguration
        profiles:
          - schedulerName: default-scheduler
          - schedulerName: quick
            percentageOfNodesToScore: 10
      files:
        indexer.yaml: |
          # Select a pod: 100 nodes were scored. Without schedulerName, it is 144.
          apiVersion: apps/v1
          kind: Deployment
          metadata:
            name: indexer
          spec:
            replicas: 3
            selector:
              matchLabels:
                app: indexer
            template:
              metadata:
                labels:
                  app: indexer
              spec:
                schedulerName: quick
                containers:
                  - name: indexer
                    image: python
                    resources:
                      requests:
                        cpu: 500m
                        memory: 1Gi

glossary:
  - term: "`percentageOfNodesToScore`"
    analogy:
      en: Stop walking once the shortlist is long enough
      zh: 候选名单够长了，就不再往前走
    meaning:
      en: |
        How many nodes must pass the filters, as a share of all nodes, before the search stops. Never fewer than 100.
      zh: 通过过滤的节点达到总数的百分之几，就停止寻找。但不会少于 100 个。
