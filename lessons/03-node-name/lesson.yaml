format: 1
title: {en: Skipping the queue, zh: 不排队的学生}
summary:
  en: "`nodeName` skips the scheduler. See what that wins, and what it costs."
  zh: "`nodeName` 能绕过调度器。看看它换来了什么，又丢掉了什么。"
term: {en: nodeName and Deployments, zh: nodeName 与 Deployment}
minutes: 25
builds_on: [1, 2]
core: true
look: school

screens:
  - story: his-own-pen
    cast: [wang-wu]
  - exercise: closed-door
  - story: at-the-door
    cast: [wang-wu]
  - exercise: no-desk
  - exercise: his-own-form
  - story: the-team
  - exercise: seven-in-a-room
  - exercise: back-in-the-queue
  - story: a-new-template
  - exercise: a-whole-band
  - exercise: edit-it-live
  - recap: recap
    docs: concepts/scheduling-eviction/assign-pod-node/#nodename
    example:
      title: {en: Testing the network of a cordoned node, zh: 在已封锁的节点上测试网络}
      nodes:
        worker-1: {}
        worker-2: {cordoned: true}
        worker-3: {}
      pods:
        web: {replicas: 4, cpu: 500m, memory: 512Mi}
      files:
        network-test.yaml: |
          apiVersion: v1
          kind: Pod
          metadata:
            name: network-test
          spec:
            nodeName: worker-2
            containers:
              - name: shell
                image: busybox:1.37
                command:
                  - sleep
                  - "3600"

glossary:
  - term: "`nodeName`"
    analogy: {en: Writing the room on your own form, zh: 自己把教室填到表上}
    meaning:
      en: The field that holds a pod's node. If you fill it in yourself, the scheduler never sees the pod.
      zh: 记录 Pod 所在节点的字段。要是你自己填了，调度器就不再过问这个 Pod。
  - term: kubelet
    analogy: {en: The room's caretaker, zh: 房间管理员}
    meaning:
      en: The program on each node that starts its pods, and rejects those that do not fit.
      zh: 每个节点上负责启动 Pod 的程序，放不下的 Pod 会被它拒绝。
  - term: Deployment
    analogy: {en: The organiser who keeps a team complete, zh: 负责把队伍凑齐的组织者}
    meaning:
      en: Keeps a given number of pods running, all made from one template.
      zh: 按同一个模板创建 Pod，并让它们保持指定的数量。
  - term: {en: Replica, zh: 副本（replica）}
    analogy: {en: One member of the team, zh: 队里的一名队员}
    meaning:
      en: One of a Deployment's pods. Each is placed on its own.
      zh: Deployment 的一个 Pod。每个副本都是单独安排的。
