format: 1
type: order
title:
  en: One scheduling cycle
  zh: 一轮调度
text:
  en: Put the scheduler's stages in order.
  zh: 把调度器的各个阶段排好顺序。

items:
  - item: {en: Filter, zh: 过滤}
    why:
      en: Filters come first, and rule nodes out.
      zh: 先过滤，排除不合适的节点。
  - item: {en: Score, zh: 打分}
    why:
      en: Only nodes that pass the filters are scored.
      zh: 只有通过过滤的节点才会被打分。
  - item: {en: Bind, zh: 绑定}
    why:
      en: Binding needs a winner.
      zh: 有了得分最高的节点才能绑定。
why:
  en: The scheduler filters the nodes, scores those that are left, and binds the pod to the best.
  zh: 调度器先过滤节点，再给剩下的打分，最后把 Pod 绑定到得分最高的节点。
