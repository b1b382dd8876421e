format: 1
type: choice
title: {en: "Who sits down first?", zh: 谁先坐下？}
text:
  en: |
    Each member of a trio **must** sit with a member of the trio. The school is empty, so the first one has nobody to
    join. What happens?
  zh: 三重奏的每名成员都**必须**和本组成员坐在一起。可学校里还空无一人，第一个来的没人可找。结果会怎么样？

nodes:
  room-1: {}
  room-2: {}

files:
  trio.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: trio
    spec:
      replicas: 3
      selector:
        matchLabels:
          app: trio
      template:
        metadata:
          labels:
            app: trio
        spec:
          containers:
            - name: student
              image: nginx
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                - labelSelector:
                    matchLabels:
                      app: trio
                  topologyKey: kubernetes.io/hostname
proof:
  - {packed: trio, nodes: 1}

options:
  - right: {en: "The first takes a room, and the others join it.", zh: 第一个先挑一间，另外两个跟过去。}
  - wrong: {en: "All three wait for each other, for ever.", zh: 三个人你等我、我等你，永远等下去。}
    why:
      en: Each of them matches its own selector, so the first may sit down alone.
      zh: 他们自己就符合选择器，所以第一个可以先坐下。
  - wrong: {en: "The rule is dropped, and they sit where they like.", zh: 规则作废，三个人分散开坐。}
    why:
      en: Once one is seated, there is somebody to join, and the rule is as hard as ever.
      zh: 只要有一个坐下，就有人可找了，规则照样是硬性的。
  - wrong: {en: All three are seated together in one step., zh: 三个人作为一组，一次性安排好。}
    why:
      en: The scheduler places one pod at a time, even for a Deployment.
      zh: 调度器一次只安排一个 Pod，Deployment 也不例外。

hints:
  - en: Compare the label that they look for with the label that they carry.
    zh: 比一比他们要找的标签，和他们自己带的标签。
why:
  en: |
    If no pod matches yet, and the pod **matches its own selector**, it may go first. Zhang San gets no such favour: he
    is not Xiao Hong, so he waits until she has a seat.
  zh: 如果还没有任何 Pod 符合条件，而这个 Pod **自己就符合**，它可以先坐下。张三没有这个待遇：他不是小红，只能等小红先入座。
