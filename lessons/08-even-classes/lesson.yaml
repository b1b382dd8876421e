format: 1
title: {en: Even classes, zh: 均衡分班}
summary:
  en: Share replicas evenly among nodes or zones with topology spread constraints.
  zh: 用拓扑分布约束，把副本均匀地分到各个节点或可用区。
term:
  en: Topology spread constraints
  zh: 拓扑分布约束
minutes: 25
builds_on: [6, 7]
look: school

screens:
  - story: choir-practice
  - exercise: nobody-asked
  - story: the-gap
  - exercise: mind-the-gap
  - exercise: two-buildings
  - story: when-it-cannot
  - exercise: closed-for-repairs
  - exercise: counting-nobody
  - recap: recap
    docs: concepts/scheduling-eviction/topology-spread-constraints/
    example:
      title:
        en: A web service across three zones
        zh: 跨三个可用区的 Web 服务
      nodes:
        node-a1: {labels: {topology.kubernetes.io/zone: eu-west-1a}}
        node-a2: {labels: {topology.kubernetes.io/zone: eu-west-1a}}
        node-b1: {labels: {topology.kubernetes.io/zone: eu-west-1b}}
        node-c1: {labels: {topology.kubernetes.io/zone: eu-west-1c}}
      files:
        web.yaml: |
          apiVersion: apps/v1
          kind: Deployment
          metadata:
            name: web
          spec:
            replicas: 6
            selector:
              matchLabels:
                app: web
            template:
              metadata:
                labels:
                  app: web
              spec:
                containers:
                  - name: nginx
                    image: nginx:1.28
                    resources:
                      requests:
                        cpu: 250m
                        memory: 256Mi
                topologySpreadConstraints:
                  - maxSkew: 1
                    topologyKey: topology.kubernetes.io/zone
                    whenUnsatisfiable: DoNotSchedule
                    nodeTaintsPolicy: Honor
                    labelSelector:
                      matchLabels:
                        app: web
                  - maxSkew: 1
                    topologyKey: kubernetes.io/hostname
                    whenUnsatisfiable: ScheduleAnyway
                    labelSelector:
                      matchLabels:
                        app: web

glossary:
  - term: {en: Topology spread constraint, zh: 拓扑分布约束}
    analogy: {en: Keeping the classes about the same size, zh: 各班人数要差不多}
    meaning:
      en: A rule that keeps the numbers of matching pods in the domains close to each other.
      zh: 让各个拓扑域里符合条件的 Pod 数量保持接近的规则。
  - term: "`maxSkew`"
    analogy: {en: How far a class may get ahead of the smallest, zh: 一个班最多能比最小的班多几个人}
    meaning:
      en: The most by which a domain, with the new pod in it, may exceed the domain with the fewest.
      zh: 放入新 Pod 之后，一个拓扑域最多能比最少的那个多出几个。
  - term: "`whenUnsatisfiable`"
    analogy: {en: "Wait outside, or sit down anyway", zh: 在外面等，还是先坐下再说}
    meaning:
      en: "`DoNotSchedule` makes a spread constraint a filter, and `ScheduleAnyway` makes it a score."
      zh: 写 `DoNotSchedule`，分布约束就是过滤；写 `ScheduleAnyway`，就是打分。
  - term: {en: Default spreading, zh: 默认分散}
    analogy: {en: The school mixes the classes without being asked, zh: 不用人说，学校也会把人分匀一些}
    meaning:
      en: The soft spreading over nodes and zones that replicas get when they have no constraint of their own.
      zh: 副本自己没写分布约束时，调度器自动按节点和可用区做的软性分散。
