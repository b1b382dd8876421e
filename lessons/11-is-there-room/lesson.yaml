format: 1
title:
  en: Is there room?
  zh: 还坐得下吗？
summary:
  en: The scheduler counts what pods request, not what they use. Ports can run out too.
  zh: 调度器算的是 Pod 请求了多少，而不是用了多少。端口也会不够用。
term:
  en: Requests, limits and host ports
  zh: 资源请求、限制与主机端口
minutes: 35
builds_on: [3]
core: true
look: school

screens:
  - story: desk-space
    cast: [xiao-ming, xiao-hong]
  - exercise: fast-asleep
  - story: units
  - exercise: one-small-letter
  - story: limits
    cast: [wang-wu]
  - exercise: only-a-limit
  - exercise: book-a-desk
  - story: before-the-lesson
  - exercise: setting-up
  - story: sockets
  - exercise: same-socket
  - story: one-number
  - exercise: school-radio
  - recap: recap
    docs: concepts/configuration/manage-resources-containers/
    example:
      title:
        en: A model server on GPU nodes
        zh: GPU 节点上的模型服务
      cluster: |
        apiVersion: v1
        kind: Node
        metadata:
          name: gpu-1
          labels: {kubernetes.io/hostname: gpu-1, kubernetes.io/os: linux}
        status:
          capacity: {cpu: "8", memory: 32Gi, pods: "110", nvidia.com/gpu: "2"}
          allocatable: {cpu: "8", memory: 32Gi, pods: "110", nvidia.com/gpu: "2"}
          conditions: [{type: Ready, status: "True"}]
      nodes:
        general-1: {cpu: 8, memory: 32Gi}
      files:
        model-server.yaml: |
          # gpu-1 has two GPUs. Ask for a third replica, and see what runs out.
          apiVersion: apps/v1
          kind: Deployment
          metadata:
            name: model-server
          spec:
            replicas: 2
            selector:
              matchLabels:
                app: model-server
            template:
              metadata:
                labels:
                  app: model-server
              spec:
                initContainers:
                  - name: fetch-model
                    image: busybox
                    resources:
                      requests:
                        cpu: 2
                        memory: 1Gi
                containers:
                  - name: server
                    image: vllm/vllm-openai
                    resources:
                      requests:
                        cpu: 1500m
                        memory: 8Gi
                      limits:
                        memory: 8Gi
                        nvidia.com/gpu: 1

glossary:
  - term:
      en: Requests
      zh: 资源请求（requests）
    analogy:
      en: The desk space that a student books
      zh: 学生预订的桌面
    meaning:
      en: The CPU and memory set aside for a container. The scheduler counts these, never actual use.
      zh: 为容器预留的 CPU 和内存。调度器只算它，不看实际用量。
  - term:
      en: Allocatable
      zh: 可分配资源（allocatable）
    analogy:
      en: All the students' desk space in a room
      zh: 教室里留给学生的全部桌面
    meaning:
      en: What a node can give to pods, after the system has taken its share.
      zh: 扣掉系统自用的部分后，节点能分给 Pod 的资源。
  - term:
      en: Limits
      zh: 资源限制（limits）
    analogy:
      en: How far you may spread your books
      zh: 书本最多能摊多开
    meaning:
      en: The most that a running container may use. A limit with no request also becomes the request.
      zh: 容器运行时最多能用多少。只写限制不写请求，请求就等于限制。
  - term:
      en: Init container
      zh: Init 容器
    analogy:
      en: Setting up before the lesson
      zh: 课前准备
    meaning:
      en: Runs and finishes before the main containers start, so its request is not added to theirs.
      zh: 在主容器启动前运行并结束，所以它的请求不与主容器相加。
  - term: "`hostPort`"
    analogy:
      en: A numbered socket on the classroom wall
      zh: 教室墙上带编号的插座
    meaning:
      en: A port of the node itself, which only one pod on that node can hold.
      zh: 节点自身的端口，同一节点上只能被一个 Pod 占用。
  - term: "`nodePort`"
    analogy:
      en: A school-wide extension number
      zh: 全校通用的分机号
    meaning:
      en: A port that a Service holds on every node. It plays no part in scheduling.
      zh: Service 在所有节点上占用的端口，与调度无关。
