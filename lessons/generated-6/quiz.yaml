format: 1
title:
  en: "Generated quiz 6: volumes"
  zh: 生成测验六：存储卷
summary:
  en: Where a pod's volumes let it run.
  zh: 存储卷允许 Pod 在哪里运行。
minutes: 20
builds_on: [18]
look: plain

pools:
  - generate: 2
    skills: [volumes]
    level: 1
  - generate: 4
    skills: [volumes]
    level: 2
