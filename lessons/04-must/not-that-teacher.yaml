format: 1
type: yaml
title: {en: Anyone but $strict.en, zh: 只要不是$strict.zh}
text:
  en: |
    Li Si once fell asleep in $strict.en's class, and does not want to go back. Any other room will do: even the study
    room, which has no teacher, and even a room that opens next week.

    Replace `# ...` with one expression.
  zh: |
    李四在$strict.zh的课上睡着过，实在没脸再去。别的教室都行：没有老师的自习室可以，下周才开的新教室也可以。

    把 `# ...` 换成一个表达式。

variants:
  strict, kind:
    - {label: zhao, en: Teacher Zhao, zh: 赵老师}
    - {label: li, en: Teacher Li, zh: 李老师}
    - {label: wang, en: Teacher Wang, zh: 王老师}

nodes:
  room-1: {labels: {teacher: $strict.label}}
  room-2: {labels: {teacher: $kind.label}}
  study-room: {}

files:
  li-si.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: li-si
    spec:
      containers:
        - name: student
          image: nginx
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  # ...
may: [node-affinity]

goals:
  - say: {en: "Li Si has a seat, and not with $strict.en.", zh: 李四有座位，而且不在$strict.zh的教室。}
    runs: li-si
    not_on: teacher=$strict.label
  - say: {en: "If only the study room is open, he goes there.", zh: 只有自习室开着时，他就去自习室。}
    before: [kubectl cordon room-1 room-2]
    runs: li-si
  - say:
      en: He could use any other teacher's room, even a new teacher's.
      zh: 其他任何一位老师的教室他都能去，新来的老师也一样。
    before:
      - kubectl cordon study-room
      - nodes:
          room-3: {labels: {teacher: chen}}
          room-4: {labels: {teacher: li}}
          room-5: {labels: {teacher: wang}}
          room-6: {labels: {teacher: zhao}}
          room-7: {labels: {teacher: sun}}
    could_use: li-si
    not_on: [teacher=$strict.label, study-room]
    also: [{selects: li-si, on: "teacher!=$strict.label"}]
  - say: {en: "If only $strict.en's room is open, he waits in the corridor.", zh: 只有$strict.zh的教室开着时，他在走廊里等。}
    before: [kubectl cordon room-2 study-room]
    pending: li-si

hints:
  - en: Don't list the rooms he likes. Name the one teacher he doesn't.
    zh: 不用列出他愿意去的教室，只要写出他不想见的那一位老师。
  - en: |
      An expression has this shape. Which operator also accepts a missing label?

      ```yaml
      - key: teacher
        operator: …
        values:
          - …
      ```
    zh: |
      表达式的格式如下。哪个操作符连“没有这个标签”也接受？

      ```yaml
      - key: teacher
        operator: …
        values:
          - …
      ```

solution:
  fill: |
    - key: teacher
      operator: NotIn
      values:
        - $strict.label
also_right:
  - fill: |
      - {key: teacher, operator: DoesNotExist}
    replace:
      "nodeSelectorTerms:": |-
        nodeSelectorTerms:
                  - matchExpressions:
                      - key: teacher
                        operator: NotIn
                        values:
                          - $strict.label
mistakes:
  lists-the-others:
    answer: {fill: "- {key: teacher, operator: In, values: [$kind.label]}"}
    say:
      en: That works today, but it shuts out every room you did not list. Say whom he avoids instead.
      zh: 今天是够用了，可没列出来的教室全被排除了。反过来，写他要避开谁。
  no-teacher-at-all:
    answer: {fill: "- {key: teacher, operator: DoesNotExist}"}
    say:
      en: Now he avoids *every* teacher. He only minds one.
      zh: 这下他把所有老师都躲开了。他怕的只有一位。
why:
  en: "`NotIn` passes every node whose label has another value, and every node without that label."
  zh: 标签是别的值的节点，还有根本没有这个标签的节点，`NotIn` 都会放行。
