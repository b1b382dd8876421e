format: 1
type: multiple
title:
  en: The morning after
  zh: 第二天早上
text:
  en: |
    Three lone pods and the one replica of the Deployment `choir` live in `$wet`. Xiao Hua tolerates `leaks` with any
    effect, Li Si only with `NoSchedule`, and the other two not at all.

    The taint goes on. Tick all that is true in the morning.
  zh: |
    `$wet` 里住着三个单独的 Pod，还有 Deployment `choir` 唯一的副本。小华容忍任何效果的 `leaks`，李四只容忍效果为 `NoSchedule` 的，另外两位完全不容忍。

    现在加上污点。到了早上，哪些说法是对的？

variants:
  wet, dry: [dorm-1, dorm-2]

nodes:
  $wet: {}
  $dry: {}
pods:
  xiao-ming: {node: $dry, cpu: 2, memory: 4Gi}
  xiao-gang: {node: $wet}
  xiao-hua: {node: $wet, spec: {tolerations: [{key: leaks, operator: Exists}]}}
  li-si: {node: $wet, spec: {tolerations: [{key: leaks, operator: Exists, effect: NoSchedule}]}}
  choir: {replicas: 1}
steps: ["kubectl taint node $wet leaks=badly:NoExecute"]
proof:
  - {stays: xiao-hua, on: $wet}
  - {runs: choir, on: $dry}
  - {evicted: [xiao-gang, li-si, choir], count: 3}

options:
  - right:
      en: Xiao Hua is still in `$wet`.
      zh: 小华还在 `$wet`。
  - right:
      en: A new `choir` pod is in `$dry`.
      zh: "`$dry` 里有一个新的 `choir` Pod。"
  - wrong:
      en: Xiao Gang is in `$dry`.
      zh: 小刚在 `$dry`。
    why:
      en: Xiao Gang was a lone pod. He was deleted, and nothing makes another.
      zh: 小刚是单独的 Pod，删了就没了，没有谁会再建一个。
  - wrong:
      en: Li Si is still in `$wet`.
      zh: 李四还在 `$wet`。
    why:
      en: His toleration names another effect, so it does not match this taint.
      zh: 他的容忍度写的是另一种效果，和这个污点对不上。
hints:
  - en: Ask two things of each pod. Does it tolerate this very taint? If not, will anything replace it?
    zh: 对每个 Pod 问两句：它容忍的正是这个污点吗？如果不是，有谁会补上它吗？
why:
  en: |
    Only a matching toleration lets a pod stay. Of the three that were evicted, only the one with a Deployment behind
    it was replaced.
  zh: 只有匹配的容忍度才能让 Pod 留下。被驱逐的三个里，只有背后有 Deployment 的那个得到了补充。
