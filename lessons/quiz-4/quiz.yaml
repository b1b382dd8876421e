format: 1
title:
  en: "Quiz 4: running the school"
  zh: 测验四：管好一所学校
summary:
  en: Resources, priority, DaemonSets, the scheduler's insides, large clusters and Rancher.
  zh: 资源、优先级、DaemonSet、调度器内部、大集群与 Rancher。
minutes: 25
builds_on: [11, 12, 13, 14, 15, 16]
look: school

pools:
  - draw: 2
    from: [crumbs, what-counts, share-the-room]
  - draw: 2
    from: [no-need-to-push, just-enough, polite-victim]
  - draw: 2
    from: [head-count, lab-monitors, port-in-the-way]
  - draw: 2
    from: [winter-choice, why-reserve, never-filtered]
  - draw: 1
    from: [shortlist, few-pass]
  - draw: 1
    from: [near-the-cache, old-for-new]
