format: 1
type: choice
title: {en: A new node joins, zh: 新节点加入了}
text:
  en: |
    `web` runs on `node-a` and fills it. `batch` is Pending, for lack of CPU. Then an empty node joins the cluster, big
    enough for both. What happens?
  zh: "`web` 运行在 `node-a` 上，把它占满了。`batch` 因为 CPU 不够而 Pending。这时集群里加入了一个空节点，大得足以同时放下两者。会发生什么？"

nodes:
  node-a: {}
pods:
  web: {node: node-a, cpu: 4}
  batch: {cpu: 2}
proof:
  - {pending: batch}
  - after: [{nodes: {node-b: {cpu: 16}}}]
    runs: batch
    on: node-b
    also: [{stays: web, on: node-a}]

options:
  - right: {en: "`batch` starts on it, and `web` stays.", zh: "`batch` 在新节点上启动，`web` 不动。"}
  - wrong:
      en: "`batch` starts on it, and `web` moves there too."
      zh: "`batch` 在新节点上启动，`web` 也搬过去。"
    why: {en: A pod is bound once. A better node does not move it., zh: Pod 只绑定一次，出现更好的节点也不会搬。}
  - wrong: {en: "Nothing, until `batch` is applied again.", zh: 没有动静，要重新 apply `batch` 才行。}
    why: {en: The scheduler retries Pending pods by itself., zh: 调度器会自己重试 Pending 的 Pod。}
  - wrong:
      en: "`web` moves to it, and `batch` takes `node-a`."
      zh: "`web` 搬到新节点，`batch` 接手 `node-a`。"
    why: {en: The scheduler does not rearrange running pods., zh: 调度器不会重新摆放运行中的 Pod。}
why:
  en: The scheduler keeps trying for pods that have no node, and leaves alone those that have one.
  zh: 还没有节点的 Pod，调度器会一直替它找；已经有节点的，就不再过问。
