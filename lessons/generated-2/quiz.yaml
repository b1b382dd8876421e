format: 1
title:
  en: "Generated quiz 2: pods among pods"
  zh: 生成测验二：Pod 与 Pod
summary:
  en: Pod affinity, anti-affinity and even spreading.
  zh: Pod 亲和性、反亲和性和均匀分布。
minutes: 25
builds_on: [6, 7, 8]
look: plain

pools:
  - generate: 3
    skills: [pod-affinity, anti-affinity, spread]
    level: 1
  - generate: 6
    skills: [pod-affinity, anti-affinity, spread]
    level: 2
