format: 1
title:
  en: The Pending clinic
  zh: Pending 门诊
summary:
  en: Read the event, find the cause, and make the smallest fix.
  zh: 读懂事件，找到病因，用最小的改动治好它。
term:
  en: Troubleshooting FailedScheduling
  zh: 排查 FailedScheduling
minutes: 30
builds_on: [7, 10, 11]
core: true
look: school

screens:
  - story: the-nurse
    cast: [zhang-san]
  - exercise: read-the-chart
  - story: symptoms
  - exercise: second-illness
  - exercise: old-notes
  - exercise: after-you
  - story: no-chart
  - exercise: no-events
  - story: look-further
    cast: [xiao-hong]
  - exercise: far-from-the-books
  - exercise: time-heals
  - exercise: ward-round
  - recap: recap
    docs: tasks/debug/debug-application/debug-pods/
    example:
      title:
        en: A GPU service that is Pending for two reasons
        zh: 一个因为两个原因而 Pending 的 GPU 服务
      nodes:
        control-plane: {taints: "node-role.kubernetes.io/control-plane:NoSchedule"}
        worker-1: {}
      cluster: |
        apiVersion: v1
        kind: Node
        metadata:
          name: gpu-1
          labels:
            accelerator: nvidia-l4
        spec:
          taints:
            - key: nvidia.com/gpu
              value: present
              effect: NoSchedule
        status:
          allocatable:
            cpu: 8
            memory: 30Gi
            nvidia.com/gpu: 1
      files:
        inference.yaml: |
          # This is meant for gpu-1. Read the event, fix one cause, and read it again.
          apiVersion: apps/v1
          kind: Deployment
          metadata:
            name: inference
          spec:
            replicas: 1
            selector:
              matchLabels:
                app: inference
            template:
              metadata:
                labels:
                  app: inference
              spec:
                nodeSelector:
                  accelerator: nvidia-l4
                containers:
                  - name: server
                    image: registry.example.com/inference:2.1
                    resources:
                      requests:
                        cpu: 4
                        memory: 32Gi
                      limits:
                        nvidia.com/gpu: 1

glossary:
  - term: "`FailedScheduling`"
    analogy:
      en: The patient's chart
      zh: 病历
    meaning:
      en: The event that says why a pod fits nowhere, counting nodes by the first filter that each failed.
      zh: 说明 Pod 为什么哪儿都去不了的事件，按各节点没通过的第一道过滤分别计数。
