format: 1
type: multiple
title:
  en: Past the seat planner
  zh: 绕过排座员
text:
  en: |
    A lone pod requests 1 CPU, has no tolerations, and names its node with `nodeName`. Tick each node on which it
    would run and keep running.
  zh: 一个单独的 Pod 请求 1 个 CPU，没有容忍度，用 `nodeName` 直接指定节点。在哪些节点上它能运行，并且一直运行下去？

nodes:
  room-1: {cordoned: true}
  room-2: {taints: "wet=paint:NoSchedule"}
  room-3: {taints: "leaks=badly:NoExecute"}
  room-4: {cpu: 500m}
  room-5: {}
pods:
  xiao-gang:
    node: room-5
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - {labelSelector: {matchLabels: {app: zhang-san}}, topologyKey: kubernetes.io/hostname}
proof:
  - say: "`room-1`"
    after: [{pods: {zhang-san: {node: room-1, cpu: 1}}}]
    runs: zhang-san
  - say: "`room-2`"
    after: [{pods: {zhang-san: {node: room-2, cpu: 1}}}]
    runs: zhang-san
  - say: "`room-5`"
    after: [{pods: {zhang-san: {node: room-5, cpu: 1}}}]
    runs: zhang-san
  - say: "`room-3`"
    after: [{pods: {zhang-san: {node: room-3, cpu: 1}}}]
    runs: zhang-san
    count: 0
  - say: "`room-4`"
    after: [{pods: {zhang-san: {node: room-4, cpu: 1}}}]
    runs: zhang-san
    count: 0

options:
  - right:
      en: "`room-1`, which is cordoned"
      zh: "`room-1`：已封锁"
  - right:
      en: "`room-2`, with a `NoSchedule` taint"
      zh: "`room-2`：带 `NoSchedule` 污点"
  - right:
      en: "`room-5`, where a pod has anti-affinity to it"
      zh: "`room-5`：里面有个 Pod 对它有反亲和性"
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
  en: "`nodeName` skips what only the scheduler checks. The kubelet and `NoExecute` still apply."
  zh: "`nodeName` 跳过的只是调度器独有的检查。kubelet 和 `NoExecute` 照样起作用。"
