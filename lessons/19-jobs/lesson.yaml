format: 1
title:
  en: Exams and spare seats
  zh: 考试与空位
summary:
  en: Work that ends, how much more will fit, and what happens when a zone is lost.
  zh: 会结束的任务，集群还能放下多少，以及少了一个可用区会怎样。
term:
  en: Jobs, capacity and zone failure
  zh: Job、容量与可用区故障
minutes: 30
builds_on: [8, 11, 18]
look: school

screens:
  - story: an-exam
    cast: [wang-wu]
  - exercise: after-the-exam
  - story: in-turns
  - exercise: write-a-job
  - exercise: before-the-bell
  - story: how-many-fit
  - exercise: count-the-seats
  - story: one-building-less
  - exercise: spare-seats
  - story: an-empty-building
  - exercise: still-counted
  - recap: recap
    docs: concepts/workloads/controllers/job/
    example:
      title:
        en: A render Job on spot nodes, beside a web service in three zones
        zh: 竞价节点上的渲染 Job，和分布在三个可用区的网页服务
      nodes:
        worker-a: {labels: {topology.kubernetes.io/zone: eu-west-1a}}
        worker-b: {labels: {topology.kubernetes.io/zone: eu-west-1b}}
        worker-c: {labels: {topology.kubernetes.io/zone: eu-west-1c}}
        spot-a: {cpu: 8, labels: {topology.kubernetes.io/zone: eu-west-1a, pool: spot}, taints: "pool=spot:NoSchedule"}
        spot-b: {cpu: 8, labels: {topology.kubernetes.io/zone: eu-west-1b, pool: spot}, taints: "pool=spot:NoSchedule"}
      pods:
        web: {replicas: 6, cpu: 1, memory: 1Gi}
      files:
        render.yaml: |
          apiVersion: batch/v1
          kind: Job
          metadata:
            name: render
          spec:
            completions: 12
            parallelism: 4
            podFailurePolicy:  # Losing a spot node does not count as a failure.
              rules:
                - action: Ignore
                  onPodConditions:
                    - type: DisruptionTarget
            template:
              spec:
                restartPolicy: Never
                nodeSelector:
                  pool: spot
                tolerations:
                  - key: pool
                    value: spot
                    effect: NoSchedule
                containers:
                  - name: render
                    image: busybox:1.37
                    command: [sleep, "300"]
                    resources:
                      requests:
                        cpu: 3
                        memory: 2Gi

glossary:
  - term: Job
    analogy: {en: An exam, zh: 一场考试}
    meaning:
      en: A workload that runs pods until enough of them have finished without an error.
      zh: 一种工作负载，不断运行 Pod，直到成功结束的数量够了为止。
  - term: "`Completed`"
    analogy: {en: The paper is handed in, zh: 交卷了}
    meaning:
      en: The pod has finished without an error. It is still listed, but its requests no longer count.
      zh: Pod 已成功结束。它还在列表里，但请求的资源不再计算在内。
  - term: "`parallelism`"
    analogy: {en: How many sit the exam at once, zh: 同时有几个人考}
    meaning:
      en: The most pods that a Job has under way at one time. `completions` is how many must finish in all.
      zh: 一个 Job 同一时间最多有几个 Pod 在进行。总共要完成几个，由 `completions` 规定。
  - term: {en: Spare capacity, zh: 冗余容量}
    analogy: {en: Seats kept empty, zh: 特意留出的空位}
    meaning:
      en: Room that is left free, so that the pods of a lost node or zone can start again.
      zh: 特意留出的余量，好让故障节点或可用区上的 Pod 能在别处重新启动。
  - term: "`nodeTaintsPolicy`"
    meaning:
      en: With `Honor`, a spread constraint leaves out the nodes whose taints the pod does not tolerate.
      zh: 设为 `Honor` 时，拓扑分布约束不统计带有 Pod 不容忍的污点的节点。
