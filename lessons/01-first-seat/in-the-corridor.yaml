format: 1
type: yaml
title: {en: "Why is Wang Wu waiting?", zh: 王五为什么在等？}
text:
  en: |
    Wang Wu requests 6 CPUs. The school has more than that free, yet he is in the corridor. Select him, and read the why
    panel.

    Then change `cpu: 6` to the **largest whole number** that gets him a seat.
  zh: |
    王五请求 6 个 CPU。全校空着的加起来不止这个数，他却站在走廊里。点一下他，读一读看板下方的解释面板。

    然后把 `cpu: 6` 里的数字，改成能让他坐下的**最大整数**。

variants:
  best, second, third: [room-2, room-1, room-3]
  desk: [{taken: 5, free: 3}, {taken: 4, free: 4}, {taken: 3, free: 5}]

nodes:
  $best: {cpu: 8}
  $second: {}
  $third: {}
pods:
  li-si: {node: $best, cpu: $desk.taken}
  zhang-san: {node: $second, cpu: 2}
  xiao-hong: {node: $third, cpu: 2}

files:
  wang-wu.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: wang-wu
    spec:
      containers:
        - name: student
          image: nginx
          resources:
            requests:
              cpu: 6
may: [requests]

goals:
  - say:
      en: Wang Wu has a seat, with as many CPUs as any room can give him.
      zh: 王五有了座位，请求的 CPU 也多到不能再多。
    runs: wang-wu
    also: [{requests: wang-wu, cpu: $desk.free}]

hints:
  - en: A student cannot sit in two rooms at once. Which single room has the most CPUs free?
    zh: 一个学生没法同时坐在两间教室里。单看一间，哪间空着的 CPU 最多？
  - en: Look at `$best`. Take what Li Si has requested away from its 8 CPUs.
    zh: 看 `$best`：它有 8 个 CPU，减去李四已经请求的。

solution:
  replace: {"cpu: 6": "cpu: $desk.free"}
mistakes:
  too-modest:
    answer: {replace: {"cpu: 6": "cpu: 2"}}
    say:
      en: He has a seat, but he could have more. An exact fit counts as a fit.
      zh: 座位有了，不过他还能多要一些。刚好占满，也算坐得下。
why:
  en: |
    A pod runs on **one** node, so free space in different rooms does not add up. `$best` had $desk.free CPUs free, and
    an exact fit passes the filter.
  zh: 一个 Pod 只运行在**一个**节点上，几间教室的空位不能凑在一起用。`$best` 空着 $desk.free 个 CPU，刚好占满也能通过过滤。
