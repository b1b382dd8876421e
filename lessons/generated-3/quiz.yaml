format: 1
title:
  en: "Generated quiz 3: taints and eviction"
  zh: 生成测验三：污点与驱逐
summary:
  en: Taints, tolerations, drains and evictions.
  zh: 污点、容忍度、腾空与驱逐。
minutes: 25
builds_on: [9, 10]
look: plain

pools:
  - generate: 2
    skills: [taints, eviction]
    level: 1
  - generate: 6
    skills: [taints, eviction]
    level: 2
