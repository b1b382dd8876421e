format: 1
title: {en: Desk-mates, zh: 同桌}
summary:
  en: Place a pod near other pods with pod affinity, and say how near with `topologyKey`.
  zh: 用 Pod 亲和性让一个 Pod 挨着别的 Pod，再用 `topologyKey` 说清多近才算近。
term:
  en: Pod affinity
  zh: Pod 亲和性
minutes: 30
builds_on: [4, 5]
core: true
look: school

screens:
  - story: wherever-she-is
    cast: [zhang-san, xiao-hong]
  - exercise: follow-her
  - story: how-near
  - exercise: near-enough
  - story: if-she-is-in
    cast: [li-si, xiao-hong]
  - exercise: half-a-wish
  - story: two-terms
    cast: [zhang-san]
  - exercise: either-friend
  - story: the-first-one
    cast: [li-si]
  - exercise: who-sits-first
  - story: two-registers
    cast: [wang-wu]
  - exercise: another-year
  - recap: recap
    docs: concepts/scheduling-eviction/assign-pod-node/#inter-pod-affinity-and-anti-affinity
    example:
      title:
        en: An API in the same zone as its cache
        zh: 让 API 和缓存在同一个可用区
      nodes:
        node-a1: {labels: {topology.kubernetes.io/zone: eu-west-1a}}
        node-a2: {labels: {topology.kubernetes.io/zone: eu-west-1a}}
        node-b1: {labels: {topology.kubernetes.io/zone: eu-west-1b}}
      pods:
        redis: {node: node-a1, cpu: 1, memory: 4Gi}
      files:
        api.yaml: |
          apiVersion: apps/v1
          kind: Deployment
          metadata:
            name: api
          spec:
            replicas: 3
            selector:
              matchLabels:
                app: api
            template:
              metadata:
                labels:
                  app: api
              spec:
                containers:
                  - name: api
                    image: registry.example.com/shop/api:2.4
                    resources:
                      requests:
                        cpu: 500m
                        memory: 512Mi
                affinity:
                  podAffinity:
                    requiredDuringSchedulingIgnoredDuringExecution:
                      - labelSelector:
                          matchLabels:
                            app: redis
                        topologyKey: topology.kubernetes.io/zone

glossary:
  - term: {en: Pod affinity, zh: Pod 亲和性}
    analogy: {en: Sharing a desk with Xiao Hong, zh: 和小红做同桌}
    meaning:
      en: A hard or soft rule that places a pod near pods with certain labels.
      zh: 让 Pod 靠近带有某些标签的 Pod 的规则，有硬性的，也有软性的。
  - term: "`topologyKey`"
    analogy: {en: "Same room, same floor or same building", zh: 同一间教室、同一层楼，还是同一栋楼}
    meaning:
      en: The node label that says which nodes count as the same place.
      zh: 一个节点标签的键，用来判断哪些节点算同一个地方。
  - term: {en: Topology domain, zh: 拓扑域}
    analogy: {en: All the rooms on one floor, zh: 同一层楼的所有教室}
    meaning: {en: All the nodes that have the same value for a topology key., zh: 在某个拓扑键上取值相同的所有节点。}
  - term: {en: Zone, zh: 可用区（zone）}
    analogy: {en: A building, zh: 一栋教学楼}
    meaning:
      en: A group of nodes that can fail together, named by the label `topology.kubernetes.io/zone`.
      zh: 可能一起出故障的一组节点，由标签 `topology.kubernetes.io/zone` 标明。
  - term: {en: Namespace, zh: 命名空间（namespace）}
    analogy: {en: "A year group, with its own list of names", zh: 年级，各有各的名单}
    meaning:
      en: A named group of pods and other objects. Nodes belong to none, and are shared by all.
      zh: 给 Pod 等对象分的组。节点不属于任何命名空间，大家共用。
