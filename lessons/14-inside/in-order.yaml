format: 1
type: order
title:
  en: Step by step
  zh: 一步接一步
text:
  en: Zhang San gets a seat without any trouble. Put these steps in order.
  zh: 张三顺顺利利地得到了座位。把他经过的这几步排好顺序。

items:
  - item: QueueSort
    why:
      en: Nothing happens to a pod until it is its turn.
      zh: 没轮到它，什么都不会开始。
  - item: PreFilter
    why:
      en: PreFilter works out, once, what the filters will need for every node.
      zh: PreFilter 先把各节点过滤时要用的东西一次算好。
  - item: Filter
    why:
      en: The filters use what PreFilter prepared.
      zh: 过滤要用到 PreFilter 准备好的东西。
  - item: Score
    why:
      en: Only nodes that passed the filters are scored.
      zh: 通过了过滤的节点才会被打分。
  - item: NormalizeScore
    why:
      en: Scores can be scaled only when they are all known.
      zh: 分数全出来了，才能折算。
  - item: Reserve
    why:
      en: There is no seat to hold until a node has won.
      zh: 还没选出节点，就没有座位可留。
  - item: Permit
    why:
      en: The seat is held first, so that it is safe while the pod waits for approval.
      zh: 先把座位留住，等待批准时才不会被人占走。
  - item: Bind
    why:
      en: Binding makes the choice final, so every chance to refuse comes before it.
      zh: 绑定之后就定局了，所有能说“不”的环节都在它之前。
hints:
  - en: Think in three parts. Whose turn is it? Which room? Then make it official.
    zh: 分三段想：轮到谁？去哪间？最后办手续。
why:
  en: |
    Take a turn, narrow down, rank, hold the seat, approve, write it down. Select a pod on any board to see what each
    filter and score said.
  zh: 排队、筛选、排名、留座、批准、登记。在任何一块看板上选中一个 Pod，都能看到每道过滤、每项打分的结果。
