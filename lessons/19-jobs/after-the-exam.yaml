format: 1
type: predict
title:
  en: Two minutes later
  zh: 两分钟以后
text:
  en: |
    Each room has 4 CPUs. The Job `exam` has just started in `$exam`: it requests 4 CPUs and runs for 60 seconds. Xiao
    Ming, an ordinary pod, requests 2 in `$class`. Zhang San arrives now. Where is he two minutes later?
  zh: 每间教室有 4 个 CPU。Job `exam` 刚在 `$exam` 开始，请求 4 个 CPU，要运行 60 秒。小明是普通的 Pod，在 `$class` 请求了 2 个。张三现在来了，两分钟后他在哪儿？

variants:
  exam, class: [room-1, room-2]

nodes:
  $exam: {}
  $class: {}
pods:
  xiao-ming: {node: $class, cpu: 2}
setup:
  - apply: |
      apiVersion: batch/v1
      kind: Job
      metadata: {name: exam}
      spec:
        template:
          spec:
            restartPolicy: Never
            containers: [{name: student, image: busybox, command: [sleep, "60"], resources: {requests: {cpu: 4}}}]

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
          resources:
            requests:
              cpu: 3
steps:
  - wait: 120

pod: zhang-san
expect: $exam
mistakes:
  Pending:
    en: He does wait at first. But a finished pod holds nothing, and the scheduler tries him again.
    zh: 一开始他确实要等。可结束了的 Pod 不再占资源，调度器会重新安排他。
  $class:
    en: Only 2 CPUs are free there, and Xiao Ming never finishes.
    zh: 那间只剩 2 个 CPU，而小明是不会结束的。
hints:
  - en: He fits nowhere now. What has changed after 60 seconds?
    zh: 现在他哪儿都坐不下。过了 60 秒，有什么变了？
why:
  en: He is Pending for a minute. Then the exam's pod is Completed, its 4 CPUs are free, and he takes 3 of them.
  zh: 他先 Pending 一分钟。随后考试的 Pod 变成 Completed，4 个 CPU 空了出来，他用掉其中 3 个。
