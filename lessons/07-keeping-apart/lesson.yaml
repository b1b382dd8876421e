format: 1
title: {en: Keeping apart, zh: 冤家不同班}
summary:
  en: Keep pods away from each other with anti-affinity, without blocking the next update.
  zh: 用反亲和性把 Pod 彼此隔开，同时别让下一次更新卡住。
term:
  en: Pod anti-affinity
  zh: Pod 反亲和性
minutes: 30
builds_on: [3, 6]
core: true
look: school

screens:
  - story: rivals
    cast: [zhang-san, wang-wu]
  - exercise: both-ways
  - story: eggs-and-baskets
  - exercise: one-to-a-room
  - exercise: the-fourth
  - exercise: room-for-all
  - exercise: two-nurses
  - story: changing-the-guard
  - exercise: stuck
  - story: own-version
  - recap: recap
    docs: concepts/scheduling-eviction/assign-pod-node/#inter-pod-affinity-and-anti-affinity
    example:
      title:
        en: One ingress proxy on each node, with updates that finish
        zh: 每个节点一个入口代理，更新也不会卡住
      nodes:
        node-a: {labels: {topology.kubernetes.io/zone: eu-west-1a}}
        node-b: {labels: {topology.kubernetes.io/zone: eu-west-1b}}
        node-c: {labels: {topology.kubernetes.io/zone: eu-west-1c}}
      files:
        proxy.yaml: |
          apiVersion: apps/v1
          kind: Deployment
          metadata:
            name: proxy
          spec:
            replicas: 3
            selector:
              matchLabels:
                app: proxy
            template:
              metadata:
                labels:
                  app: proxy
              spec:
                containers:
                  - name: nginx
                    image: nginx:1.28
                    resources:
                      requests:
                        cpu: 500m
                        memory: 256Mi
                affinity:
                  podAntiAffinity:
                    requiredDuringSchedulingIgnoredDuringExecution:
                      - labelSelector:
                          matchLabels:
                            app: proxy
                        matchLabelKeys:
                          - pod-template-hash
                        topologyKey: kubernetes.io/hostname

glossary:
  - term: {en: Pod anti-affinity, zh: Pod 反亲和性}
    analogy: {en: Keeping away from a rival, zh: 躲开死对头}
    meaning:
      en: A hard or soft rule that keeps a pod out of the domains that hold pods with certain labels.
      zh: 让 Pod 避开带有某些标签的 Pod 所在拓扑域的规则，有硬性的，也有软性的。
  - term: {en: Symmetry, zh: 对称性}
    analogy: {en: One rival's objection is enough, zh: 只要一方不愿意，就坐不到一起}
    meaning:
      en: A running pod's hard anti-affinity also keeps matching newcomers away.
      zh: 已在运行的 Pod 的硬性反亲和性，也会挡住符合条件的新 Pod。
  - term: {en: Rolling update, zh: 滚动更新}
    analogy: {en: Changing the tutors a few at a time, zh: 小助教分批换班}
    meaning:
      en: A Deployment's way of replacing its pods a few at a time when its template changes. Also called a rollout.
      zh: 模板变化后，Deployment 逐步用新 Pod 替换旧 Pod 的过程。
  - term: {en: "`maxSurge` and `maxUnavailable`", zh: "`maxSurge` 与 `maxUnavailable`"}
    analogy: {en: "How many may come early, and how many may leave early", zh: 允许几个人早到，几个人早退}
    meaning:
      en: How far a rolling update may go above, and below, the number of replicas.
      zh: 滚动更新期间，Pod 最多可以比副本数多几个、少几个。
