format: 1
title:
  en: The Pending clinic
  zh: Pending 门诊
summary:
  en: Read the event, find the cause, and make the smallest fix.
  zh: 读懂事件，找到病因，用最小的改动治好它。
minutes: 25
builds_on: [7, 10, 11]
core: true
look: school

screens:
  - story: the-nurse
    cast: [teacher-li]
  - exercise: read-the-chart
  - story: symptoms
  - exercise: second-illness
  - exercise: old-notes
  - exercise: after-you
  - story: no-chart
  - exercise: no-events
  - exercise: ward-round
  - recap: recap

glossary:
  - term: "`FailedScheduling`"
    analogy:
      en: The patient's chart
      zh: 病历
    meaning:
      en: The event that says why a pod fits nowhere, counting nodes by the first filter that each failed.
      zh: 说明 Pod 为什么哪儿都去不了的事件，按各节点没通过的第一道过滤分别计数。
