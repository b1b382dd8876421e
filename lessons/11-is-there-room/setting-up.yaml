format: 1
type: choice
title:
  en: Setting up the experiment
  zh: 实验前的准备
text:
  en: |
    A pod's containers run side by side. Its **init containers** run first, one at a time, and each finishes before
    anything else starts.

    A pod books enough for its busiest moment. How much CPU does this one book?
  zh: |
    一个 Pod 里的各个容器是同时运行的。**初始化容器**则先运行，一次一个，每个都结束了才轮到下一步。

    Pod 按自己最忙的那一刻来预订。下面这个 Pod 会订多少 CPU？

variants:
  cpu:
    - {init: 900m, one: 400m, two: 300m, main: 700m, all: 1600m, pair: 1300m}
    - {init: 800m, one: 300m, two: 200m, main: 500m, all: 1300m, pair: 1100m}

nodes:
  lab: {}

files:
  experiment.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: experiment
    spec:
      initContainers:
        - {name: unpack, image: busybox, resources: {requests: {cpu: $cpu.init}}}
      containers:
        - {name: measure, image: nginx, resources: {requests: {cpu: $cpu.one}}}
        - {name: record, image: nginx, resources: {requests: {cpu: $cpu.two}}}
proof:
  - {requests: experiment, cpu: $cpu.init}

options:
  - right: "`$cpu.init`"
  - wrong: "`$cpu.main`"
    why:
      en: That covers the two main containers, but `unpack` would not fit in it.
      zh: 这够两个主容器用，`unpack` 却放不下。
  - wrong: "`$cpu.all`"
    why:
      en: The three never run at the same time.
      zh: 这三个容器从不同时运行。
  - wrong: "`$cpu.pair`"
    why:
      en: "`unpack` has finished before `measure` starts."
      zh: "`measure` 启动时，`unpack` 早已结束。"
hints:
  - en: Compare two moments, while `unpack` runs and after it has finished.
    zh: 比较两个时刻：`unpack` 运行时，和它结束之后。
why:
  en: |
    The pod books the larger of its biggest init container and the sum of its main containers, for its whole life. (An
    init container with `restartPolicy: Always`, a *sidecar*, keeps running, so it is added in.)
  zh: "最大的初始化容器，和主容器之和，哪个大就订哪个，而且一直订着。（带 `restartPolicy: Always` 的初始化容器叫**边车**，它会一直运行，所以要加进总和。）"
