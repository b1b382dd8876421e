format: 1
prompt:
  en: Follow the scheduler, one step at a time.
  zh: 跟着调度器，一步一步看。
nodes:
  room-1: {}
  room-2: {}
  room-3: {}
pods:
  zhang-san: {node: room-1, cpu: 3, memory: 2Gi}
  xiao-hong: {node: room-2, cpu: 2, memory: 4Gi}
pod: li-si
spec: |
  containers:
    - name: student
      image: nginx
      resources:
        requests:
          cpu: 2
about: li-si
plugin_names: false
play:
  - stage: PreFilter
    say:
      en: Li Si's pod has been created, and has no node yet. It asks for 2 CPUs.
      zh: 李四的 Pod 已经创建，还没有节点。它要 2 个 CPU。
    proof: {requests: li-si, cpu: 2}
  - stage: Filter
    show: filters
    say:
      en: "**Filter.** `room-1` has only 1 CPU free, so it is out. `room-2` has exactly 2, which is enough."
      zh: "**过滤**：`room-1` 只剩 1 个 CPU，出局。`room-2` 正好剩 2 个，够用。"
    proof: {could_use: li-si, on: [room-2, room-3]}
  - stage: NormalizeScore
    show: scores
    say:
      en: "**Score.** Two rooms are left. `room-3` is emptier, so it gets more points."
      zh: "**打分**：还剩两间。`room-3` 更空，得分更高。"
    proof: {runs: li-si, on: room-3}
  - say:
      en: "**Bind.** The scheduler writes `room-3` on his form, and that node starts his container."
      zh: "**绑定**：调度器把 `room-3` 填到他的表上，这个节点随即启动他的容器。"
    proof: {runs: li-si, on: room-3}
