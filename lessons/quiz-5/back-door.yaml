format: 1
type: multiple
title:
  en: In by the back door
  zh: 走后门
text:
  en: |
    A lone pod requests 1 CPU, has no tolerations, and names its node with `nodeName`. Tick each node on which it
    would run and keep running.
  zh: 一个单独的 Pod 请求 1 个 CPU，没有容忍，用 `nodeName` 直接指定节点。在哪些节点上它能运行，并且一直运行下去？

nodes:
  room-1: {cordoned: true}
  room-2: {taints: "wet=paint:NoSchedule"}
  room-3: {taints: "leaks=badly:NoExecute"}
  room-4: {cpu: 500m}
proof:
  - {after: [{pods: {a: {node: room-1, cpu: 1}, b: {node: room-2, cpu: 1}}}], runs: [a, b]}
  - {after: [{pods: {c: {node: room-3, cpu: 1}, d: {node: room-4, cpu: 1}}}], runs: [c, d], count: 0}

options:
  - right:
      en: "`room-1`, which is cordoned"
      zh: "`room-1`：已封锁"
  - right:
      en: "`room-2`, with a `NoSchedule` taint"
      zh: "`room-2`：带 `NoSchedule` 污点"
  - wrong:
      en: "`room-3`, with a `NoExecute` taint"
      zh: "`room-3`：带 `NoExecute` 污点"
    why:
      en: "`NoExecute` is enforced on pods that have a node, however they got it."
      zh: 只要 Pod 在节点上，`NoExecute` 就管得着，不论它是怎么来的。
  - wrong:
      en: "`room-4`, with half a CPU"
      zh: "`room-4`：只有半个 CPU"
    why:
      en: The kubelet checks the requests itself, and fails the pod.
      zh: kubelet 自己也会核对资源请求，并让这个 Pod 失败。
why:
  en: "`nodeName` skips what only the scheduler checks. The kubelet and `NoExecute` still have their say."
  zh: "`nodeName` 跳过的只是调度器独有的检查。kubelet 和 `NoExecute` 照样起作用。"
