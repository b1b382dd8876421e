format: 1
type: yaml
title:
  en: Save the heating
  zh: 省点暖气
text:
  en: |
    In `scheduler.yaml`, add a profile called `winter` that packs pods together. In `li-si.yaml`, make Li Si use it.
    Leave the default profile as it is, for everyone else.
  zh: 在 `scheduler.yaml` 里添加一个名叫 `winter` 的配置方案，让 Pod 尽量挤在一起；再在 `li-si.yaml` 里让李四用它。默认方案保持原样，留给其他人。

variants:
  warm, cold: [room-2, room-1]

nodes:
  $warm: {}
  $cold: {}
pods:
  xiao-ming: {node: $warm, cpu: 2, memory: 4Gi}

files:
  scheduler.yaml: |
    apiVersion: kubescheduler.config.k8s.io/v1
    kind: KubeSchedulerConfiguration
    profiles:
      - schedulerName: default-scheduler
      # ...
  li-si.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: li-si
    spec:
      containers:
        - name: student
          image: nginx
          resources:
            requests:
              cpu: 500m
              memory: 1Gi
      # ...
may: [scheduler-name]

goals:
  - say:
      en: "`winter` seats Li Si with Xiao Ming."
      zh: "`winter` 把李四安排到小明那间。"
    scheduled: li-si
    by: winter
    also: [{runs: li-si, on: $warm}]
    points: 2
  - say:
      en: A later pod that names no profile still gets the empty room, and a Deployment still spreads out.
      zh: 之后来一个没指定方案的 Pod，仍然去空教室；Deployment 也仍然会分散开。
    after: [{pods: {xiao-hong: {cpu: 500m, memory: 1Gi}}}]
    runs: xiao-hong
    on: $cold
    cases:
      - after: [{pods: {choir: {replicas: 4}}}]
        packed: choir
        nodes: 2
hints:
  - en: There are two files to change, the scheduler's and the pod's.
    zh: 要改两个文件：调度器的和 Pod 的。
  - en: |
      Under the new profile, `pluginConfig` has one item, with `name: NodeResourcesFit`. Under its `args`, and then
      `scoringStrategy`, write `type: MostAllocated`.
    zh: "在新方案下写 `pluginConfig`，里面有一项 `name: NodeResourcesFit`；再在它的 `args`、`scoringStrategy` 之下写 `type: MostAllocated`。"

solution:
  fill:
    - |
      - schedulerName: winter
        pluginConfig:
          - name: NodeResourcesFit
            args:
              scoringStrategy:
                type: MostAllocated
    - "schedulerName: winter"
mistakes:
  no-such-profile:
    answer: {fill: ["", "schedulerName: winter"]}
    say:
      en: No profile has the name that he asks for, so nobody even looks at his form. He waits, with no error.
      zh: 他指定的名字没有对应的方案，所以根本没人看他的报名表。他只会一直等，连报错都没有。
  still-spreading:
    answer: {from: solution, replace: {MostAllocated: LeastAllocated}}
    say:
      en: He is still sent to the emptier room. The profile must favour fuller nodes, and his pod must name it.
      zh: 他还是被分到了更空的那间。方案要偏爱更满的节点，他的 Pod 也要指定这个方案。
why:
  en: |
    One scheduler now has two rule books, and each pod chooses its own. The filters are the same in both, so packing
    never overfills a node.
  zh: 现在一个调度器有了两本规章，每个 Pod 各选各的。两本的过滤规则相同，所以再怎么挤也不会超出节点的容量。
