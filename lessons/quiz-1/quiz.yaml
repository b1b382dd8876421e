format: 1
title: {en: "Quiz 1: choosing a node", zh: 测验一：挑选节点}
summary:
  en: Filters and scores, labels, `nodeName` and node affinity.
  zh: 过滤与打分、标签、`nodeName` 和节点亲和性。
minutes: 20
builds_on: [1, 2, 3, 4, 5]
look: plain

pools:
  - draw: 2
    from: [three-nodes, new-node, narrowing]
  - draw: 2
    from: [which-wake-it, wrong-node-labelled, name-and-selector, who-obeys-cordon]
  - draw: 2
    from: [selector-and-terms, which-pass, missing-label]
  - draw: 2
    from: [whole-wish, wish-cannot-fit, same-weights]
  - draw: 1
    from: [what-can-change, refused-or-waiting]
  - draw: 1
    from: [between, first-and-second]
