format: 1
title: {en: How a pod gets a node, zh: Pod 是怎么分到节点的}
summary:
  en: Read a manifest and place your first pod. Then see how the scheduler filters, scores and binds.
  zh: 先读懂清单，亲手安排一个 Pod，再看调度器怎样过滤、打分、绑定。
term: {en: The scheduler and manifests, zh: 调度器与清单}
minutes: 25
core: true
look: school

screens:
  - story: welcome
    cast: [zhang-san, teacher-wang]
  - story: read-a-form
    cast: [zhang-san]
  - story: a-new-form
    cast: [zhang-san]
  - exercise: first-move
  - story: lists-and-braces
    cast: [xiao-hong]
  - exercise: out-of-line
  - story: three-steps
    cast: [li-si]
  - exercise: pick-a-room
  - story: ask-why
    cast: [wang-wu]
  - exercise: in-the-corridor
  - exercise: which-check
  - exercise: start-to-finish
  - recap: recap
    docs: concepts/scheduling-eviction/kube-scheduler/
    example:
      title: {en: A cache that needs a big node, zh: 需要大节点的缓存}
      nodes:
        small-1: {cpu: 2, memory: 4Gi}
        large-1: {cpu: 8, memory: 32Gi}
        large-2: {cpu: 8, memory: 32Gi}
      pods:
        search: {node: large-1, cpu: 3, memory: 12Gi}
      files:
        cache.yaml: |
          apiVersion: v1
          kind: Pod
          metadata:
            name: cache
          spec:
            containers:
              - name: redis
                image: redis:7.4
                resources:
                  requests:
                    cpu: 2
                    memory: 8Gi

glossary:
  - term: {en: Node, zh: 节点（node）}
    analogy: {en: A classroom, zh: 一间教室}
    meaning: {en: "A machine in the cluster, on which pods run.", zh: 集群里的一台机器，Pod 就运行在上面。}
  - term: Pod
    analogy: {en: A student, zh: 一名学生}
    meaning: {en: One or more containers that run together on one node., zh: 一起运行在同一个节点上的一个或几个容器。}
  - term: {en: Manifest, zh: 清单（manifest）}
    analogy: {en: A student's form, zh: 报名表}
    meaning:
      en: A YAML file that describes a pod or another object, with `apiVersion`, `kind`, `metadata` and usually `spec`.
      zh: 描述 Pod 或其他对象的 YAML 文件，包含 `apiVersion`、`kind`、`metadata`，通常还有 `spec`。
  - term: {en: API server, zh: API 服务器（API server）}
    analogy: {en: The front desk, zh: 前台}
    meaning:
      en: The part of Kubernetes that checks each manifest, and stores or refuses it.
      zh: Kubernetes 的一个组件，负责检查每份清单，然后保存或拒绝。
  - term: {en: Scheduler, zh: 调度器（scheduler）}
    analogy: {en: The seat planner, zh: 排座员}
    meaning:
      en: The part of Kubernetes that chooses a node for each pod that has none.
      zh: Kubernetes 的一个组件，为每个还没有节点的 Pod 挑选节点。
  - term: {en: Filter, zh: 过滤（filter）}
    analogy: {en: Crossing out the rooms that a student cannot use, zh: 划掉不合适的教室}
    meaning:
      en: A yes-or-no check. A node that fails any one is ruled out.
      zh: 只有“行”和“不行”的检查。节点只要有一道通不过，就被排除。
  - term: {en: Score, zh: 打分（score）}
    analogy: {en: Giving marks to the rooms that are left, zh: 给剩下的教室评分}
    meaning:
      en: Points for each node that passed the filters. The highest total wins, and a tie is settled at random.
      zh: 给通过过滤的节点评分。总分最高的胜出，同分就随机选一个。
  - term: {en: Bind, zh: 绑定（bind）}
    analogy: {en: Writing the room on the student's form, zh: 把教室填到报名表上}
    meaning:
      en: Recording the chosen node in the pod. It happens once in a pod's life.
      zh: 把选中的节点记到 Pod 上。一个 Pod 一生只绑定一次。
  - term: Pending
    analogy: {en: Waiting in the corridor, zh: 在走廊里等}
    meaning:
      en: The pod exists but has not started. In this course, that is nearly always because it has no node yet.
      zh: Pod 已经创建，但还没启动。在这门课里，原因几乎都是它还没分到节点。
