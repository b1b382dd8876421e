format: 1
type: order
title: {en: "How many get through?", zh: 能运行几个？}
text:
  en: |
    There are three zones, and all the nodes of one are cordoned. The other two have plenty of space. `web` has nine
    replicas. Order these rules, each by zone and on `web` itself, by how many replicas run, **fewest first**.
    All other fields have their defaults.
  zh: 集群有三个可用区，其中一个的节点全被封锁，另外两个很空。`web` 有九个副本。下面的规则都按可用区、针对 `web` 自己。按能运行的副本数排序，**最少的在前**。其他字段都取默认值。

items:
  - item: {en: Required anti-affinity, zh: 硬性反亲和性}
    why:
      en: Anti-affinity allows one in each open zone, which makes 2.
      zh: 反亲和性允许每个开放的可用区放一个，共 2 个。
  - item: {en: "`maxSkew: 2` with `DoNotSchedule`", zh: "`maxSkew: 2` 加 `DoNotSchedule`"}
    why:
      en: By default the closed zone counts, with 0, so the others take two each, which makes 4.
      zh: 被封锁的可用区默认也要算，数量是 0，另外两个各放两个，共 4 个。
  - item: {en: "`maxSkew: 4` with `DoNotSchedule`", zh: "`maxSkew: 4` 加 `DoNotSchedule`"}
    why: {en: "The open zones take four each, which makes 8.", zh: 开放的可用区各放四个，共 8 个。}
  - item:
      en: "`maxSkew: 1` with `ScheduleAnyway`"
      zh: "`maxSkew: 1` 加 `ScheduleAnyway`"
    why:
      en: "`ScheduleAnyway` only scores, so all 9 run."
      zh: "`ScheduleAnyway` 只是打分，9 个都能运行。"
why:
  en: They let 2, 4, 8 and 9 run. A small `maxSkew` holds nothing back unless the constraint is hard.
  zh: 依次是 2、4、8、9 个。约束不是硬性的，`maxSkew` 再小也拦不住谁。
