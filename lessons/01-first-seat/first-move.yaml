format: 1
type: yaml
title: {en: Move your first pod, zh: 挪动你的第一个 Pod}
text:
  en: |
    On the board, each classroom is a machine, called a **node**. Zhang San is a **pod**: a container that needs a node
    to run on. The YAML is his enrolment form.

    He wanted Teacher Wang, but his form asks for Teacher Li. In the last line, change `li` to `wang`, and watch the
    board. Then press **Check**.
  zh: |
    看板上的每间教室都是一台机器，叫做**节点**。张三是一个 **Pod**，也就是要找个节点运行的容器。这段 YAML 就是他的报名表。

    他想上王老师的课，表上填的却是李老师。把最后一行的 `li` 改成 `wang`，留意看板的变化，再点**检查**。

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
      en: He moved! But that is Teacher Zhao's room. Now try `wang`.
      zh: 他动了！不过那是赵老师的教室。再试试 `wang`。
why:
  en: |
    You never named a room. You said what he needs, and the **scheduler** found the node whose sign matches.

    Each edit here deletes the pod and makes it afresh. That is how he "moved": a running pod never changes node.
  zh: |
    你并没有指定教室，只说了他需要什么，**调度器**就找到了门牌相符的节点。

    在这里，每改一次，Pod 都会被删掉重建，他就是这样“挪”过去的。运行中的 Pod 从不换节点。
