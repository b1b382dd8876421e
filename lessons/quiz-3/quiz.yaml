format: 1
title:
  en: "Quiz 3: the dormitory"
  zh: 测验三：宿舍
summary:
  en: Taints, tolerations, evictions, drains and budgets.
  zh: 污点、容忍度、驱逐、腾空与干扰预算。
minutes: 20
builds_on: [9, 10]
look: dormitory

pools:
  - draw: 3
    from: [two-taints, last-resort, the-snorer-left, label-or-taint]
  - draw: 3
    from: [mended-in-time, what-evicts, budget-sum, drain-steps]
  - draw: 2
    from: [quick-recovery, sick-bay, stuck-drain]
