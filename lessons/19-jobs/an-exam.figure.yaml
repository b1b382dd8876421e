format: 1
prompt:
  en: The room has 4 CPUs, and Li Si needs 2. Let the time pass.
  zh: 教室有 4 个 CPU，李四要 2 个。让时间往前走。
controls:
  seconds: {slide: [0, 30, 59, 60, 90]}
nodes:
  room-1: {}
files:
  exam.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata:
      name: exam
    spec:
      template:
        spec:
          restartPolicy: Never
          containers:
          - name: student
            image: busybox
            command: [sleep, "60"]
            resources:
              requests:
                cpu: 3
after:
  - pods: {li-si: {cpu: 2}}
  - wait: $seconds
about: li-si
show: clock
captions:
  - when: {seconds: 0-59}
    say: {en: "The exam holds 3 of the 4 CPUs, so Li Si waits.", zh: 考试占着 4 个 CPU 里的 3 个，李四只能等。}
    proof: [{runs: exam}, {pending: li-si, because: NodeResourcesFit}]
  - say:
      en: The exam is over. Nobody deleted its pod, but the 3 CPUs are free, and Li Si has a seat.
      zh: 考试结束了。没人删除它的 Pod，3 个 CPU 却空了出来，李四坐下了。
    proof: [{completed: exam}, {runs: li-si}]
