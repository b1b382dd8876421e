format: 1
type: choice
title:
  en: Setting up the experiment
  zh: 实验前的准备
text:
  en: This pod has one init container and two main containers. How much CPU does it book?
  zh: 这个 Pod 有一个 Init 容器和两个主容器。它会订多少 CPU？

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
        - name: unpack
          image: busybox
          resources:
            requests:
              cpu: $cpu.init
      containers:
        - name: measure
          image: nginx
          resources:
            requests:
              cpu: $cpu.one
        - name: record
          image: nginx
          resources:
            requests:
              cpu: $cpu.two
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
    The main containers add up to `$cpu.main`, but `unpack` needs `$cpu.init` before them. The pod books the larger.
  zh: 主容器加起来是 `$cpu.main`，可在它们之前，`unpack` 要用 `$cpu.init`。Pod 按大的订。
