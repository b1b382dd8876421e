format: 1
prompt:
  en: Follow Zhang San, one step at a time.
  zh: 跟着张三，一步一步地走。
nodes:
  room-1: {}
  room-2: {}
  room-3: {}
pods:
  li-si: {node: room-1, cpu: 3, memory: 6Gi}
  wang-wu: {node: room-2, cpu: 1, memory: 2Gi}
pod: zhang-san
spec: |
  containers:
  - name: student
    image: nginx
    resources:
      requests:
        cpu: 2
        memory: 4Gi
about: zhang-san
proof: {runs: zhang-san, on: room-3}
play:
  - stage: QueueSort
    say:
      en: Nobody is ahead of Zhang San, so it is his turn.
      zh: 张三前面没有人，轮到他了。
  - stage: PreFilter
    say:
      en: His form is read once. He needs 2 CPUs and 4Gi.
      zh: 先把报名表读一遍：他要 2 个 CPU 和 4Gi。
    proof: {requests: zhang-san, cpu: 2, memory: 4Gi}
  - stage: Filter
    say:
      en: "`room-1` has only 1 CPU free, and is ruled out."
      zh: "`room-1` 只剩 1 个 CPU，被淘汰了。"
    proof: {could_use: zhang-san, not_on: room-1}
  - stage: PostFilter
    say:
      en: Two rooms passed, so this step is skipped.
      zh: 有两间通过了，所以跳过这一步。
    proof: {examined: zhang-san, feasible: 2}
  - stage: PreScore
    say:
      en: The score plugins get ready. Those with nothing to judge drop out.
      zh: 打分插件做好准备，没什么可评的就退出。
  - stage: Score
    say:
      en: Each plugin scores the two rooms, on its own scale.
      zh: 每个插件按自己的尺度给两间教室打分。
  - stage: NormalizeScore
    show: scores
    say:
      en: The scores are brought to 0–100, multiplied by their weights, and added up. The empty `room-3` wins.
      zh: 分数折算到 0–100，乘上权重再相加，空着的 `room-3` 胜出。
