format: 1
type: yaml
title:
  en: Before the bell
  zh: 赶在下课铃之前
text:
  en: |
    $size.papers students each need one CPU for one minute, and the bell rings in 150 seconds. The two rooms have
    $size.cpu CPUs each. Finish in time, but leave one CPU free for a visitor.
  zh: $size.papers 名学生每人要用一个 CPU、考一分钟，而 150 秒后就打下课铃。两间教室各有 $size.cpu 个 CPU。请按时考完，还要给访客留出一个 CPU。

variants:
  size: [{papers: 6, cpu: 2, turn: 3, all: 4, slow: 2}, {papers: 10, cpu: 3, turn: 5, all: 6, slow: 4}]

nodes:
  room-1: {cpu: $size.cpu}
  room-2: {cpu: $size.cpu}

files:
  test.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata:
      name: test
    spec:
      completions: $size.papers
      # ...
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: student
              image: busybox
              command: [sleep, "60"]
              resources:
                requests:
                  cpu: 1
may: [replicas]

goals:
  - say:
      en: After 150 seconds, all $size.papers have finished.
      zh: 150 秒后，$size.papers 个人全都考完了。
    after: [wait: 150]
    completed: test
    also: [{object: Job/test, field: status.succeeded, is: $size.papers}]
  - say:
      en: A visitor who needs one CPU, and comes just after the start, gets a seat at once.
      zh: 刚开考就来了一位要一个 CPU 的访客，他马上就有座位。
    after: [{pods: {visitor: {cpu: 1}}}]
    runs: visitor
hints:
  - en: How many whole rounds of 60 seconds fit in 150?
    zh: 150 秒里，够考几轮完整的 60 秒？
  - en: Two rounds. Set `parallelism` to the smallest number that is enough for that.
    zh: 两轮。把 `parallelism` 设成刚好够用的那个数。

solution:
  fill: "parallelism: $size.turn"
mistakes:
  every-desk:
    answer: {fill: "parallelism: $size.all"}
    say:
      en: That takes every desk, so the visitor waits. And it still needs two rounds.
      zh: 桌子全被占了，访客只能等，而且照样要考两轮。
  too-few:
    answer: {fill: "parallelism: $size.slow"}
    say:
      en: That needs a third round, which ends after 180 seconds.
      zh: 这样要考第三轮，180 秒才结束。
why:
  en: |
    $size.papers ÷ $size.turn is two rounds, or 120 seconds. `parallelism` times the request is how much of the cluster
    a Job takes while it runs.
  zh: $size.papers ÷ $size.turn 正好两轮，共 120 秒。`parallelism` 乘以每个 Pod 的请求，就是 Job 运行时占用的资源。
