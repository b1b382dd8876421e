format: 1
type: choice
title: {en: A bigger weight, zh: 把权重调大}
text:
  en: |
    A pod has one preference, for `disk=ssd`, with weight $low. A colleague raises the weight to 100. How does that
    change the way that new pods are placed?
  zh: 一个 Pod 只有一条偏好：`disk=ssd`，权重 $low。同事把权重调到了 100。这对新 Pod 的安排有什么影响？

variants:
  low: [10, 20, 5]

options:
  - right: {en: "Not at all: the nodes get the same scores.", zh: 没有影响，各节点的得分不变。}
  - wrong: {en: SSD nodes lead the others by more points., zh: SSD 节点领先的分数更多了。}
    why: {en: "The best sum is scaled to 100, whatever it was.", zh: 最高的总和不管是多少，都会折算成 100。}
  - wrong: {en: Nodes without an SSD are now filtered out., zh: 没有 SSD 的节点会被过滤掉。}
    why: {en: No weight turns a preference into a filter., zh: 权重再大，偏好也不会变成过滤。}
  - wrong:
      en: The chance of an SSD node rises from $low% to 100%.
      zh: 选中 SSD 节点的概率从 $low% 升到 100%。
    why: {en: "Weights are points, not chances.", zh: 权重是分数，不是概率。}
why:
  en: |
    Node affinity weights matter only against each other. A lone preference gives a matching node the full score at any
    weight.
  zh: 节点亲和性的权重只在彼此之间比较。只有一条偏好时，不管权重多少，符合的节点都得满分。
