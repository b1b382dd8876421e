format: 1
title:
  en: A very large school
  zh: 一所特别大的学校
summary:
  en: With a thousand nodes, the scheduler stops looking once it has found enough.
  zh: 节点上千时，调度器找够了就不再往下看。
minutes: 15
builds_on: [5, 14]
look: school

screens:
  - story: a-thousand-doors
    cast: [teacher-zhao]
  - exercise: how-many
  - story: the-dial
  - exercise: less-walking
  - exercise: half-the-work
  - exercise: far-end
  - exercise: keep-looking
  - recap: recap

glossary:
  - term: "`percentageOfNodesToScore`"
    analogy:
      en: Stop walking once the shortlist is long enough
      zh: 候选名单够长了，就不再往前走
    meaning:
      en: |
        How many nodes must pass the filters, as a share of all nodes, before the search stops. Never fewer than 100.
      zh: 通过过滤的节点达到总数的百分之几，就停止寻找。但不会少于 100 个。
