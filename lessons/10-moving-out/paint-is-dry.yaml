format: 1
type: predict
title:
  en: The paint is dry
  zh: 墙干了
text:
  en: |
    Wang Wu, the one replica of a Deployment, lives in `$home`, the emptier room. It is drained, painted and opened
    again. Where is his Deployment's pod afterwards?
  zh: 王五是某个 Deployment 唯一的副本，住在比较空的 `$home`。这间宿舍先被腾空，刷完墙又重新开放。这之后，他那个 Deployment 的 Pod 在哪儿？

variants:
  home, busy: [dorm-2, dorm-1]

nodes:
  $home: {}
  $busy: {}
pods:
  xiao-ming: {node: $busy, cpu: 3, memory: 6Gi}
  wang-wu: {replicas: 1}
steps: [kubectl drain $home, kubectl uncordon $home]

pod: wang-wu
expect: $busy
mistakes:
  $home:
    en: That room would win today, but it was closed when the new pod was scheduled.
    zh: 要是现在选，那间确实会赢。可新 Pod 被调度的那一刻，它还封着。
hints:
  - en: When is the new pod made, and which rooms are open at that moment?
    zh: 新 Pod 是什么时候创建的？那一刻哪些宿舍开着？
why:
  en: The scheduler places a pod once, and does not move it later. `$home` stays empty until new pods come along.
  zh: 调度器对每个 Pod 只安排一次，从不回头重新平衡。`$home` 会一直空着，直到有新的 Pod 出现。
