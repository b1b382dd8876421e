format: 1
title:
  en: "Generated quiz 4: room and rank"
  zh: 生成测验四：资源与优先级
summary:
  en: Resources, ports, priority and DaemonSets.
  zh: 资源、端口、优先级和 DaemonSet。
minutes: 25
builds_on: [11, 12, 13]
look: plain

pools:
  - generate: 4
    skills: [resources, ports, priority, daemonsets]
    level: 1
  - generate: 4
    skills: [resources, ports, priority, daemonsets]
    level: 2
