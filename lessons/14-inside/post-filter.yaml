format: 1
type: choice
title:
  en: The step he skipped
  zh: 他跳过的那一步
text:
  en: |
    Articles often print all twelve extension points in one list, as if every pod visited each. Zhang San never went
    to PostFilter. Which pod would?
  zh: 不少文章把十二个扩展点列成一串，好像每个 Pod 都要挨个走一遍。可张三就没去过 PostFilter。什么样的 Pod 才会去？

options:
  - right:
      en: One that every node has turned down
      zh: 被所有节点拒绝的
  - wrong:
      en: One that at least one node has turned down
      zh: 至少被一个节点拒绝的
    why:
      en: If any node is left, the pod goes on without PostFilter.
      zh: 只要还剩一个节点，Pod 就直接往下走，用不着 PostFilter。
  - wrong:
      en: One that has a priority class
      zh: 带有优先级类的
    why:
      en: Even the most important pod skips it when a node has room.
      zh: 只要有节点放得下，再重要的 Pod 也不去。
  - wrong:
      en: One for which two nodes have tied
      zh: 遇到两个节点同分的
    why:
      en: A tie is settled at random, after scoring.
      zh: 同分是在打分之后随机决定的。
hints:
  - en: Preemption happens at this step. When is that tried?
    zh: 抢占就发生在这一步。什么时候才会尝试抢占？
why:
  en: |
    PostFilter is used only when nothing fits. The pod's cycle ends there. If preemption makes room, it
    starts again from the queue.
  zh: 哪儿都放不下时才会用到 PostFilter。这一轮调度到此结束；就算抢占腾出了位置，Pod 也要回到队列重新来过。
