format: 1
title:
  en: One in every room
  zh: 每班一个
summary:
  en: A DaemonSet keeps one pod on each node, including nodes that do not exist yet.
  zh: DaemonSet 在每个节点上各放一个 Pod，将来新增的节点也不例外。
term:
  en: DaemonSets
  zh: DaemonSet
minutes: 25
builds_on: [10, 11, 12]
look: school

screens:
  - story: monitors
  - exercise: new-classroom
  - story: which-rooms
  - exercise: roll-call
  - exercise: staff-room-too
  - exercise: the-lab-moves
  - exercise: from-nothing
  - story: still-needs-a-desk
  - exercise: no-desk
  - exercise: last-one-out
  - recap: recap
    docs: concepts/workloads/controllers/daemonset/
    example:
      title:
        en: A log collector on every Linux node
        zh: 每个 Linux 节点上的日志收集器
      nodes:
        control-plane-1: {taints: "node-role.kubernetes.io/control-plane:NoSchedule"}
        general-1: {}
        gpu-1: {taints: "nvidia.com/gpu=present:NoSchedule"}
        spot-1: {taints: "spot=true:NoSchedule"}
      files:
        log-collector.yaml: |
          # One node still has no collector. Which toleration is missing?
          apiVersion: apps/v1
          kind: DaemonSet
          metadata:
            name: log-collector
          spec:
            selector:
              matchLabels:
                app: log-collector
            template:
              metadata:
                labels:
                  app: log-collector
              spec:
                priorityClassName: system-node-critical
                nodeSelector:
                  kubernetes.io/os: linux
                tolerations:
                  - key: node-role.kubernetes.io/control-plane
                    operator: Exists
                    effect: NoSchedule
                  - key: nvidia.com/gpu
                    operator: Exists
                    effect: NoSchedule
                containers:
                  - name: collector
                    image: fluent/fluent-bit
                    resources:
                      requests:
                        cpu: 100m
                        memory: 128Mi

glossary:
  - term: DaemonSet
    analogy:
      en: A helper in every class
      zh: 每个班都有一名班级助手
    meaning:
      en: Keeps one pod on every node that its rules allow. It has no `replicas`.
      zh: 在规则允许的每个节点上各保持一个 Pod，没有 `replicas`。
  - term: "`--ignore-daemonsets`"
    analogy:
      en: The helper stays to look after the empty room
      zh: 班级助手留下来照看空教室
    meaning:
      en: Lets a drain go ahead and leave DaemonSet pods where they are.
      zh: 让腾空继续进行，DaemonSet 的 Pod 原地不动。
