format: 1
prompt:
  en: The room has three desks. Change `parallelism`, and find when the test ends.
  zh: 教室里有三张桌子。改一改 `parallelism`，看看考试什么时候结束。
controls:
  turn: [{size: 2, end: 180}, {size: 3, end: 120}, {size: 6, end: 120}]
  seconds: {slide: 0-180, by: 60}
nodes:
  room-1: {cpu: 3}
files:
  test.yaml: |
    apiVersion: batch/v1  # hide
    kind: Job
    metadata: {name: test}  # hide
    spec:
      completions: 6
      parallelism: $turn.size
      template:  # hide
        spec:
          restartPolicy: Never
          containers: [{name: student, image: busybox, command: [sleep, "60"], resources: {requests: {cpu: 1}}}]
after:
  - wait: $seconds
show: clock
captions:
  - when: {turn: 2, seconds: 0-120}
    say: {en: "Two at a time, so three rounds. One desk stays free.", zh: 每次两人，要考三轮。有一张桌子一直空着。}
    proof: {runs: test, count: 2}
  - when: {turn: 6, seconds: 0}
    say: {en: "Six pods are made, but only three fit. The others are Pending.", zh: 六个 Pod 都建出来了，却只坐得下三个，其余的是 Pending。}
    proof: [{runs: test, count: 3}, {pending: test, count: 3}]
  - when: {seconds: 0-60}
    say: {en: "All three desks are in use, so two rounds are enough.", zh: 三张桌子都用上了，两轮就够。}
    proof: {runs: test, count: 3}
  - say: {en: All six have finished. It took $turn.end seconds., zh: 六个人都考完了，一共用了 $turn.end 秒。}
    proof: {completed: test}
