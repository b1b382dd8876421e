format: 1
title:
  en: From Rancher 1.6 and Compose
  zh: 从 Rancher 1.6 和 Compose 转学
summary:
  en: Translate Cattle's scheduling labels into Kubernetes, and see where the meaning shifts.
  zh: 把 Cattle 的调度标签翻译成 Kubernetes 的写法，并看清哪里的含义变了。
term:
  en: Migrating from Compose
  zh: 从 Compose 迁移
minutes: 30
builds_on: [5, 7, 9, 11, 13]
look: plain

screens:
  - story: transfer
    cast: [wang-wu]
  - exercise: the-comma
  - exercise: rule-builder
  - story: neighbours
  - exercise: one-per-host
  - story: the-rest
  - exercise: require-any
  - converter: convert
    board:
      nodes:
        host-1: {labels: {disk: ssd, rack: a}}
        host-2: {labels: {disk: ssd, rack: a}}
        host-3: {labels: {disk: ssd, rack: b}}
        host-4: {labels: {disk: hdd, rack: b}}
    files:
      docker-compose.yml: |
        version: "2"
        services:
          logs:
            image: fluentd
            labels:
              io.rancher.scheduler.global: "true"
          web:
            image: nginx
            mem_reservation: 268435456
            ports: ["8080:80"]
            labels:
              io.rancher.scheduler.affinity:host_label: disk=ssd
              io.rancher.scheduler.affinity:host_label_soft: rack=a
      rancher-compose.yml: |
        version: "2"
        services:
          web:
            scale: 2
            milli_cpu_reservation: 250
  - exercise: after-the-move
  - recap: recap
    docs: tasks/configure-pod-container/translate-compose-kubernetes/
    example:
      title:
        en: A Cattle web service, translated
        zh: 翻译好的 Cattle Web 服务
      nodes:
        host-1: {labels: {disk: ssd, topology.kubernetes.io/zone: zone-a}}
        host-2: {labels: {disk: ssd, topology.kubernetes.io/zone: zone-b}}
        host-3: {labels: {disk: ssd, topology.kubernetes.io/zone: zone-c}}
        host-4: {labels: {disk: hdd, topology.kubernetes.io/zone: zone-a}}
      files:
        web.yaml: |
          # Each comment gives the old Cattle setting.
          apiVersion: apps/v1
          kind: Deployment
          metadata:
            name: web
          spec:
            replicas: 3
            selector:
              matchLabels:
                app: web
            template:
              metadata:
                labels:
                  app: web
              spec:
                nodeSelector:  # host_label: disk=ssd
                  disk: ssd
                affinity:
                  podAntiAffinity:  # container_label_ne: its own service
                    requiredDuringSchedulingIgnoredDuringExecution:
                      - topologyKey: kubernetes.io/hostname
                        labelSelector:
                          matchLabels:
                            app: web
                containers:
                  - name: web
                    image: nginx
                    resources:
                      requests:
                        cpu: 250m  # milli_cpu_reservation: 250
                        memory: 256Mi  # mem_reservation: 268435456

glossary:
  - term: Cattle
    analogy:
      en: The old school's seat planner
      zh: 原来那所学校的排座员
    meaning:
      en: The orchestrator of Rancher 1.6. Its scheduling rules are labels in a Compose file.
      zh: Rancher 1.6 的编排引擎，调度规则以标签的形式写在 Compose 文件里。
  - term:
      en: Global service
      zh: 全局服务
    analogy:
      en: The old school's name for class helpers
      zh: 原来那所学校对班级助手的叫法
    meaning:
      en: A Cattle service with one container on each eligible host. In Kubernetes, a DaemonSet.
      zh: 在每台符合条件的主机上各跑一个容器的 Cattle 服务，对应 Kubernetes 的 DaemonSet。
