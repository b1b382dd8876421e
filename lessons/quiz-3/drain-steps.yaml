format: 1
type: order
title:
  en: A drain, in slow motion
  zh: 腾空的慢镜头
text:
  en: |
    Two replicas share a room, under a budget of `maxUnavailable: 1`. Another room is free. You drain theirs. Put the
    events in order.
  zh: "两个副本同住一间，干扰预算是 `maxUnavailable: 1`，另有一间空房。你腾空了他们那间。把发生的事排好顺序。"

items:
  - item:
      en: The node is marked unschedulable
      zh: 节点被标为不可调度
    why:
      en: The cordon comes first, or a replacement could land on the same node.
      zh: 得先封锁，不然替补可能又落回这个节点。
  - item:
      en: One replica is evicted
      zh: 一个副本被驱逐
    why:
      en: Nothing is evicted until the node is closed.
      zh: 节点封锁之后才开始驱逐。
  - item:
      en: The first replacement pod is made
      zh: 第一个替补 Pod 被创建
    why:
      en: A replacement is made only when a pod is missing.
      zh: 少了 Pod，才会创建替补。
  - item:
      en: That pod becomes ready in the other room
      zh: 这个 Pod 在另一间宿舍就绪
    why:
      en: It has to be made and scheduled first.
      zh: 它得先被创建、被调度。
  - item:
      en: The other replica is evicted
      zh: 另一个副本被驱逐
    why:
      en: The budget holds this back until the replacement is ready.
      zh: 替补就绪之前，预算不会放行。
why:
  en: |
    A drain evicts first and the replacement follows, never the other way round. The budget makes it go one at a time.
  zh: 腾空总是先驱逐、后补人，不会反过来。预算让它一个一个地来。
