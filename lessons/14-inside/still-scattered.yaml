format: 1
type: yaml
title:
  en: Still scattered
  zh: 怎么还是散的
text:
  en: |
    The choir uses `winter`, and would fit in one room. Yet each member is in a different room. Select its second or third pod,
    and find the score that outweighs packing.

    Then put that plugin's name in the `disabled` list of `scheduler.yaml`, as `- name: …`.
  zh: |
    合唱团用的是 `winter`，一间教室也坐得下，可他们还是散落在全校。选中第二个或第三个 Pod，找出是哪项打分压过了“挤一挤”。

    然后把那个插件以 `- name: …` 的形式写进 `scheduler.yaml` 的 `disabled` 列表。

variants:
  cpu: [500m, 400m]

nodes:
  room-1: {}
  room-2: {}
  room-3: {}

files:
  scheduler.yaml: |
    apiVersion: kubescheduler.config.k8s.io/v1
    kind: KubeSchedulerConfiguration
    profiles:
      - schedulerName: default-scheduler
      - schedulerName: winter
        pluginConfig:
          - name: NodeResourcesFit
            args:
              scoringStrategy:
                type: MostAllocated
        plugins:
          score:
            disabled:
              # ...
  choir.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: choir
    spec:
      replicas: 3
      selector:
        matchLabels:
          app: choir
      template:
        metadata:
          labels:
            app: choir
        spec:
          containers:
            - name: student
              image: nginx
              resources:
                requests:
                  cpu: $cpu
                  memory: 1Gi
          schedulerName: winter
may: []

goals:
  - say:
      en: All three sit in one room, and pods that name no profile still get seats, and spread out.
      zh: 三个人坐在同一间教室；没有指定配置方案的 Pod 照样有座位，也照样分散开。
    packed: choir
    nodes: 1
    cases:
      - after: [{pods: {visitor: {}}}]
        runs: visitor
      - after: [{pods: {band: {replicas: 6}}}]
        packed: band
        nodes: 3
hints:
  - en: Which plugin keeps a Deployment's replicas apart, even when you ask for nothing?
    zh: 哪个插件就算你什么都没写，也会把 Deployment 的副本分开？

solution: {fill: "- name: PodTopologySpread"}
mistakes:
  another-plugin:
    answer: {fill: "- name: InterPodAffinity"}
    say:
      en: They are still apart. Look for the score on which the empty rooms beat the occupied one.
      zh: 他们还是分开的。找找看，空教室是在哪项打分上赢过了有人的那间。
why:
  en: |
    Replicas are spread by default, at weight 2, and that beat a small gain at weight 1. Packing has its price,
    though. If that one node fails, the whole choir goes with it.
  zh: 副本默认会被分散，权重是 2，压过了权重为 1 的那点优势。不过挤在一起也有代价：这一个节点出了故障，整个合唱团就全没了。
