format: 1
title: {en: Jumping the queue, zh: 不排队的学生}
summary:
  en: "`nodeName` skips the scheduler. See what that wins, and what it costs."
  zh: "`nodeName` 能绕过调度器。看看它换来了什么，又丢掉了什么。"
minutes: 15
builds_on: [1, 2]
core: true
look: school

screens:
  - story: his-own-pen
    cast: [wang-wu]
  - exercise: closed-door
  - story: at-the-door
    cast: [teacher-li]
  - exercise: no-desk
  - story: the-team
  - exercise: seven-in-a-room
  - exercise: back-in-the-queue
  - recap: recap

glossary:
  - term: "`nodeName`"
    analogy: {en: Writing the room on your own form, zh: 自己把教室填到表上}
    meaning:
      en: The field that holds a pod's node. If you fill it in yourself, the scheduler never sees the pod.
      zh: 记录 Pod 所在节点的字段。要是你自己填了，调度器就不再过问这个 Pod。
  - term: kubelet
    analogy: {en: The teacher at the classroom door, zh: 守在教室门口的老师}
    meaning:
      en: The program on each node that starts its pods, and rejects those that do not fit.
      zh: 每个节点上负责启动 Pod 的程序，放不下的 Pod 会被它拒绝。
  - term: Deployment
    analogy: {en: A coach who keeps the team at full strength, zh: 负责把队伍凑齐的教练}
    meaning:
      en: Keeps a given number of pods running, all made from one template.
      zh: 按同一个模板创建 Pod，并让它们保持指定的数量。
  - term: {en: Replica, zh: 副本（replica）}
    analogy: {en: One member of the team, zh: 队里的一名队员}
    meaning:
      en: One of a Deployment's pods. Each is placed on its own.
      zh: Deployment 的一个 Pod。每个副本都是单独安排的。
