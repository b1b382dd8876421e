format: 1
type: choice
title:
  en: How far does the drain get?
  zh: 腾空能走到哪一步？
text:
  en: |
    The choir's $size.all replicas are all in the only room. Its budget says `minAvailable: $size.keep`. You drain the
    room. What do you see a minute later?
  zh: "合唱团的 $size.all 个副本都在唯一的宿舍里，干扰预算写着 `minAvailable: $size.keep`。你腾空这间宿舍，一分钟后是什么局面？"

variants:
  size: [{all: 5, keep: 3, go: 2}, {all: 4, keep: 1, go: 3}, {all: 5, keep: 4, go: 1}]

nodes:
  dorm-1: {}
cluster: |
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: choir}
  spec: {minAvailable: $size.keep, selector: {matchLabels: {app: choir}}}
pods:
  choir: {replicas: $size.all}
proof:
  - {after: [kubectl drain dorm-1], runs: choir, count: $size.keep, also: [{pending: choir, count: $size.go}]}

options:
  - right:
      en: $size.keep running, $size.go Pending
      zh: $size.keep 个运行，$size.go 个 Pending
  - wrong:
      en: $size.go running, $size.keep Pending
      zh: $size.go 个运行，$size.keep 个 Pending
    why:
      en: "`minAvailable` counts those that must stay, not those that may go."
      zh: "`minAvailable` 数的是必须留下的，不是可以走的。"
  - wrong:
      en: $size.all running, 0 Pending
      zh: $size.all 个运行，0 个 Pending
    why:
      en: A drain does not check for space elsewhere. It evicts as many as the budget allows.
      zh: 腾空不管别处有没有位置，预算允许多少就驱逐多少。
  - wrong:
      en: 0 running, $size.all Pending
      zh: 0 个运行，$size.all 个 Pending
    why:
      en: Pending replacements are not available, so the budget stops the drain.
      zh: Pending 的替补不算可用，所以预算会拦住腾空。
why:
  en: The drain evicts until only `minAvailable` are left. The replacements cannot start in a cordoned room, so it gets no further.
  zh: 腾空一直驱逐到底线为止。替补进不了已封锁的宿舍，于是就停在这里。
