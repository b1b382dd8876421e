format: 1
title: {en: The sign on the door, zh: 教室的门牌}
summary:
  en: Put labels on nodes, and choose among them with `nodeSelector`.
  zh: 给节点打上标签，再用 `nodeSelector` 从中挑选。
term: {en: Labels and nodeSelector, zh: 标签与 nodeSelector}
minutes: 25
builds_on: [1]
core: true
look: school

screens:
  - story: signs
    cast: [xiao-hong]
  - exercise: two-signs
  - story: the-terminal
    cast: [xiao-hong]
  - exercise: hang-the-sign
  - exercise: change-of-mind
  - exercise: write-your-own
  - story: the-drawer
    cast: [li-si]
  - exercise: only-a-note
  - exercise: by-its-name
  - story: a-blank-form
    cast: [li-si]
  - exercise: from-nothing
  - recap: recap
    docs: tasks/configure-pod-container/assign-pods-nodes/
    example:
      title: {en: A model server on a GPU node, zh: 把模型服务放到 GPU 节点上}
      nodes:
        general-1: {}
        gpu-1: {labels: {accelerator: nvidia-t4}, cpu: 8, memory: 32Gi}
        gpu-2: {labels: {accelerator: nvidia-a100}, cpu: 16, memory: 64Gi}
      files:
        model-server.yaml: |
          apiVersion: v1
          kind: Pod
          metadata:
            name: model-server
          spec:
            containers:
              - name: server
                image: tensorflow/serving:2.17.0-gpu
                resources:
                  requests:
                    cpu: 4
                    memory: 16Gi
            nodeSelector:
              kubernetes.io/os: linux
              accelerator: nvidia-a100

glossary:
  - term: {en: Label, zh: 标签（label）}
    analogy: {en: The sign on a door, zh: 门牌}
    meaning:
      en: A key and a value on a node, a pod or any other object, by which it can be selected.
      zh: 贴在节点、Pod 或其他对象上的键和值，供选择器挑选。
  - term: "`nodeSelector`"
    analogy: {en: The signs that a student looks for, zh: 学生要找的门牌}
    meaning:
      en: Labels that a node must have, all of them, to take the pod.
      zh: 节点要接收这个 Pod 就必须带有的标签，一个也不能少。
  - term: {en: Annotation, zh: 注解（annotation）}
    analogy: {en: A note in the room's drawer, zh: 教室抽屉里的便条}
    meaning:
      en: A key and a value for people and tools to read. No selector can see it.
      zh: 写给人和工具看的键和值。任何选择器都看不到它。
  - term: "`kubectl`"
    analogy: {en: How you talk to the front desk, zh: 找前台办事的方式}
    meaning: {en: The command with which you look at a cluster and change it., zh: 用来查看和修改集群的命令。}
