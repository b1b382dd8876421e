format: 1
type: yaml
title:
  en: The school grows
  zh: 学校扩建了
text:
  en: |
    Today these class helpers happen to be one to a room. Next week `$new` opens. Change the manifest so that
    every new room gets a helper automatically. Keep its name.
  zh: 眼下这些班级助手恰好一间一个，可下周 `$new` 就要启用了。请修改清单（名字不变），让每间新教室都自动得到一名助手。

variants:
  new: [room-4, annexe]

nodes:
  room-1: {}
  room-2: {}
  room-3: {}

files:
  helper.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: helper
    spec:
      replicas: 3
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
may: [replicas]

goals:
  - say:
      en: Each room has exactly one helper.
      zh: 每间教室恰好有一名班级助手。
    one_per_node: helper
  - say:
      en: When `$new` opens, it gets one too.
      zh: "`$new` 启用后，也有一名。"
    after: [{nodes: {$new: {}}}]
    one_per_node: helper
    points: 2
hints:
  - en: Change one line, and delete one.
    zh: 改一行，删一行。

solution:
  replace: {"kind: Deployment": "kind: DaemonSet", "  replicas: 3\n": ""}
mistakes:
  kept-replicas:
    answer: {replace: {"kind: Deployment": "kind: DaemonSet"}}
    say:
      en: A DaemonSet has no `replicas`. The nodes decide how many there are.
      zh: DaemonSet 没有 `replicas`，数量由节点决定。
  one-spare:
    answer: {replace: {"replicas: 3": "replicas: 4"}}
    say:
      en: Now two share a room, and neither will move when the new one opens.
      zh: 现在有两名班级助手挤在一间，新教室开了他们也不会搬。
why:
  en: A Deployment keeps a *number* of pods. A DaemonSet keeps a pod *for each node*.
  zh: Deployment 保证的是 Pod 的**个数**，DaemonSet 保证的是**每个节点都有**。
