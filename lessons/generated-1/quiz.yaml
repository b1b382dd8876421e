format: 1
title:
  en: "Generated quiz 1: choosing a node"
  zh: 生成测验一：挑选节点
summary:
  en: Labels, node affinity and preferences.
  zh: 标签、节点亲和性和偏好。
minutes: 25
builds_on: [2, 4, 5]
look: plain

pools:
  - generate: 3
    skills: [labels, node-affinity, preferences]
    level: 1
  - generate: 6
    skills: [labels, node-affinity, preferences]
    level: 2
