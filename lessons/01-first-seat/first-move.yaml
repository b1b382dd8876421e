format: 1
type: yaml
title: {en: Place your first pod, zh: 安排你的第一个 Pod}
text:
  en: |
    Now you have the editor. Zhang San wanted Teacher Wang, but his form asks for Teacher Li.

    In the last line, change `li` to `wang`, and watch the **board**, the picture of the rooms. Then press **Check**.

    The tab `cluster.yaml` describes those rooms. You do not need to read it.
  zh: |
    现在轮到你用编辑器了。张三想上王老师的课，表上填的却是李老师。

    把最后一行的 `li` 改成 `wang`，留意**看板**（画着教室的那张图）的变化，再点**检查**。

    `cluster.yaml` 标签页描述的就是这些教室，不用去读它。

variants:
  first, hers: [room-1, room-3]

nodes:
  $first: {labels: {teacher: li}}
  room-2: {labels: {teacher: zhao}}
  $hers: {labels: {teacher: wang}}

files:
  zhang-san.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: zhang-san
    spec:
      containers:
        - name: student
          image: nginx
      nodeSelector:
        teacher: li
may: [node-selector]

goals:
  - say: {en: Zhang San sits in Teacher Wang's room., zh: 张三坐进王老师的教室。}
    runs: zhang-san
    on: teacher=wang

hints:
  - en: "Make the last line read `teacher: wang`. Keep the spaces before it, and the one after the colon."
    zh: "把最后一行改成 `teacher: wang`。行首的空格和冒号后面的空格都要留着。"

solution:
  replace: {"teacher: li": "teacher: wang"}
mistakes:
  no-such-sign:
    answer: {replace: {"teacher: li": "teacher: Wang"}}
    say:
      en: No door has that sign, so he is waiting in the corridor. Write `wang`, all in small letters.
      zh: 没有哪间教室挂着这样的门牌，他只好在走廊里等。请写 `wang`，全部小写。
  other-teacher:
    answer: {replace: {"teacher: li": "teacher: zhao"}}
    say:
      en: He has a new seat, but that is Teacher Zhao's room. Now try `wang`.
      zh: 他换了座位，不过那是赵老师的教室。再试试 `wang`。
why:
  en: |
    You never named a room. You said what he needs, and the **scheduler** found the node whose sign matches.

    He did not move. The editor deleted his pod and made a new one, as `kubectl replace --force` does.
  zh: |
    你并没有指定教室，只说了他需要什么，**调度器**就找到了门牌相符的节点。

    他并没有搬家：编辑器删掉了他的 Pod，又新建了一个，和 `kubectl replace --force` 一样。
