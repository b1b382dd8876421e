format: 1
type: choice
title:
  en: How long does it take?
  zh: 要考多久？
text:
  en: The only room is empty, and has 4 CPUs. How long does this Job take?
  zh: 唯一的教室空着，有 4 个 CPU。这个 Job 要多久才能完成？

nodes:
  room-1: {}

files:
  test.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata:
      name: test
    spec:
      completions: 6
      parallelism: 3
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: student
              image: busybox
              command: [sleep, "60"]
              resources:
                requests:
                  cpu: 2
proof:
  - say: {en: After 3 minutes, zh: 3 分钟后}
    after: [wait: 180]
    completed: test
  - say: {en: After 2 minutes, zh: 2 分钟后}
    after: [wait: 120]
    runs: test
    count: 2

options:
  - right: {en: 3 minutes, zh: 3 分钟}
  - wrong: {en: 2 minutes, zh: 2 分钟}
    why:
      en: That needs three pods to run at once, and only two fit.
      zh: 那得同时运行三个 Pod，可这里只坐得下两个。
  - wrong: {en: 6 minutes, zh: 6 分钟}
    why:
      en: That would be one at a time. Two fit together.
      zh: 那是一次只考一个。这里能同时坐两个。
  - wrong: {en: It never ends, zh: 永远完成不了}
    why:
      en: The pods need not all fit at once, and each finished pod frees its CPUs.
      zh: 这些 Pod 不必同时坐下，每结束一个就会空出它的 CPU。
why:
  en: "`parallelism` allows three, but 4 CPUs hold only two. 6 ÷ 2 is three rounds."
  zh: "`parallelism` 允许三个，4 个 CPU 却只坐得下两个。6 ÷ 2 是三轮。"
