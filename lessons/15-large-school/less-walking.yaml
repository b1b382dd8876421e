format: 1
type: yaml
title:
  en: Less walking
  zh: 少走点路
text:
  en: |
    An old article offers the file `scheduler.yaml` to "halve the scheduler's work". The scheduler will not even start
    with it, so the board uses the default settings for now.

    Make it start, and make it score just 100 of the 1,000 nodes.
  zh: 一篇老文章说，`scheduler.yaml` 里的这份配置能“让调度器的工作量减半”，可调度器用它连启动都启动不了，所以看板暂时按默认设置运行。请让它能启动，并且在 1000 个节点里只给 100 个打分。

nodes:
  room: {count: 1000}

files:
  scheduler.yaml: |
    apiVersion: kubescheduler.config.k8s.io/v1alpha1
    kind: KubeSchedulerConfiguration
    percentageOfNodesToScore: 50
  zhang-san.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: zhang-san
    spec:
      containers:
        - name: student
          image: nginx
may: []

goals:
  - say:
      en: The scheduler looks at 100 nodes for Zhang San.
      zh: 调度器为张三查看 100 个节点。
    examined: zhang-san
    nodes: 100
hints:
  - en: The version is `v1` now. And the number is a percentage, not a count.
    zh: 现在的版本是 `v1`。另外，那个数是百分比，不是个数。

solution:
  replace: {v1alpha1: v1, ": 50": ": 10"}
mistakes:
  more-work:
    answer: {replace: {v1alpha1: v1}}
    say:
      en: |
        It starts, but looks at too many. 50% is 500 nodes, which is *more* than the default 420. What percentage is
        100?
      zh: 能启动了，可看得太多。50% 是 500 个节点，比默认的 420 个还**多**。100 个是百分之几？
why:
  en: |
    At 10%, the scheduler scores 100 nodes in place of 420. The article's 50 would have made more work, not
    less.
  zh: 设成 10%，要打分的节点从 420 个降到 100 个。文章里的 50 不但没省事，反而更费事。
