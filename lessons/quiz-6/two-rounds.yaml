format: 1
type: yaml
title:
  en: Two rounds
  zh: 分两轮考
text:
  en: $size.papers students must each take a one-minute test, $size.turn at a time. Finish the Job.
  zh: $size.papers 名学生每人要考一分钟，每次考 $size.turn 名。请补全这个 Job。

variants:
  size: [{papers: 4, turn: 2}, {papers: 6, turn: 3}]

nodes:
  room-1: {}

files:
  test.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata:
      name: test
    spec:
      # ...
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: student
              image: busybox
              command: [sleep, "60"]
may: [replicas]

goals:
  - say:
      en: $size.turn pods run at first.
      zh: 一开始有 $size.turn 个 Pod 在运行。
    runs: test
    count: $size.turn
  - say:
      en: After ten minutes the Job is complete, and $size.papers pods have finished.
      zh: 十分钟后 Job 已经完成，共有 $size.papers 个 Pod 结束。
    after: [wait: 600]
    completed: test
    also: [{object: Job/test, field: status.succeeded, is: $size.papers}]

solution:
  fill: |
    completions: $size.papers
    parallelism: $size.turn
why:
  en: "`completions` is how many must finish, and `parallelism` is how many are under way at once."
  zh: "`completions` 是总共要完成几个，`parallelism` 是同时进行几个。"
