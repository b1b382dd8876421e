format: 1
type: decider
title: {en: Nobody asked for this, zh: 谁也没要求过}
text:
  en: |
    The choir's form has no rules at all. Its first singer sat in `$empty`, which is still the emptier room. Yet when a
    second joins, she goes to `$busy`. Which score sends her there?
  zh: 合唱团的表上什么规则也没有。第一名团员坐进了 `$empty`，现在仍然是这间更空。可第二名团员来了，却去了 `$busy`。是哪一项打分让她去的？

variants:
  empty, busy: [room-1, room-2]

nodes:
  $empty: {}
  $busy: {}
pods:
  li-si: {node: $busy, cpu: 1, memory: 2Gi}
  choir: {replicas: 1}
steps:
  - kubectl scale deployment choir --replicas=2

pod: choir

options: [PodTopologySpread, NodeResourcesFit, InterPodAffinity, NodeAffinity]
expect: PodTopologySpread
proof:
  - {one_per_node: choir}

hints:
  - en: Two of these need a rule on somebody's form, and one prefers the emptier room.
    zh: 有两项得有人在表上写了规则才起作用，还有一项偏爱更空的教室。
why:
  en: |
    A Deployment's replicas get **default spreading**: nodes and zones with fewer of them score higher. It is only a
    score, so another score can beat it. To be sure, write a rule.
  zh: Deployment 的副本自带**默认分散**：同伴较少的节点和可用区，得分更高。但这只是一项打分，可能被别的压过去。想要保证，就得自己提出来。
