format: 1
type: choice
title:
  en: No desk for the helper
  zh: 班级助手没桌子
text:
  en: |
    Xiao Ming has booked all the CPU in `$full`. Then this DaemonSet is applied. Nobody has a priority class. What
    becomes of the helper for `$full`?
  zh: 小明把 `$full` 的 CPU 全订走了，之后才应用这个 DaemonSet。大家都没有优先级类。`$full` 的班级助手会怎么样？

variants:
  full, free: [room-1, room-2]

nodes:
  $full: {}
  $free: {}
pods:
  xiao-ming: {node: $full, cpu: 4}

files:
  helper.yaml: |
    apiVersion: apps/v1
    kind: DaemonSet
    metadata:
      name: helper
    spec:
      selector:
        matchLabels:
          app: helper
      template:
        metadata:
          labels:
            app: helper
        spec:
          containers:
            - name: student
              image: nginx
              resources:
                requests:
                  cpu: 100m
proof:
  - {pending: helper, count: 1, also: [{runs: helper, on: $free, count: 1}, {stays: xiao-ming}]}

options:
  - right:
      en: It is made, and stays Pending.
      zh: 会创建，然后一直 Pending。
  - wrong:
      en: It is never made at all.
      zh: 根本不会创建。
    why:
      en: The DaemonSet looks at labels and taints, not at desk space.
      zh: DaemonSet 只看标签和污点，不看桌面够不够。
  - wrong:
      en: It runs in `$free` instead.
      zh: 改去 `$free` 运行。
    why:
      en: Its node affinity names one node, and no other will do.
      zh: 它的节点亲和性点了名，别的节点都不行。
  - wrong:
      en: It takes Xiao Ming's place.
      zh: 把小明挤走。
    why:
      en: Being in a DaemonSet gives a pod no extra priority.
      zh: 属于 DaemonSet，并不会让 Pod 的优先级变高。
hints:
  - en: Should that room have a helper? Does one fit?
    zh: 那间教室该不该有班级助手？坐不坐得下？
why:
  en: |
    It can go nowhere else, so it waits. This is why important DaemonSets are given a high priority class, which lets
    them preempt.
  zh: 它别处去不了，只能等。所以重要的 DaemonSet 都会配一个很高的优先级类，好让它能抢占。
