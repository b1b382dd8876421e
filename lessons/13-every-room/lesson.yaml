format: 1
title:
  en: One in every room
  zh: 每班一个
summary:
  en: A DaemonSet keeps one pod on each node, including nodes that do not exist yet.
  zh: DaemonSet 在每个节点上各放一个 Pod，将来新增的节点也不例外。
minutes: 20
builds_on: [10, 11, 12]
look: school

screens:
  - story: monitors
    cast: [teacher-li]
  - exercise: new-classroom
  - story: which-rooms
  - exercise: roll-call
  - exercise: staff-room-too
  - exercise: the-lab-moves
  - story: still-needs-a-desk
  - exercise: no-desk
  - exercise: last-one-out
  - recap: recap

glossary:
  - term: DaemonSet
    analogy:
      en: A monitor in every class
      zh: 每个班都有一名班长
    meaning:
      en: Keeps one pod on every node that its rules allow. It has no `replicas`.
      zh: 在规则允许的每个节点上各保持一个 Pod，没有 `replicas`。
  - term: "`--ignore-daemonsets`"
    analogy:
      en: The monitor stays to mind the empty room
      zh: 班长留下来照看空教室
    meaning:
      en: Lets a drain go ahead and leave DaemonSet pods where they are.
      zh: 让排空继续进行，DaemonSet 的 Pod 原地不动。
