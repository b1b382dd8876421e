format: 1
title:
  en: "Generated quiz 5: the core path"
  zh: 生成测验五：核心路线
summary:
  en: The whole core path, with several rules in each question.
  zh: 覆盖整条核心路线，每道题都有好几条规则。
minutes: 35
builds_on: [2, 4, 5, 6, 7, 9, 10, 11]
look: plain

pools:
  - generate: 9
    skills: [labels, node-affinity, preferences, pod-affinity, anti-affinity, taints, eviction, resources, ports]
    level: 3
