format: 1
type: predict
title:
  en: When the exams end
  zh: 考完以后
text:
  en: |
    Each room has 4 CPUs. A Job's pods fill `$wet` and `$dry` for one minute. Xiao Ming, an ordinary pod, requests 3 in
    `$class`. Li Si arrives now. Where is he two minutes later?
  zh: 每间教室有 4 个 CPU。一个 Job 的 Pod 要把 `$wet` 和 `$dry` 占满一分钟。普通 Pod 小明在 `$class` 请求了 3 个。李四现在来了，两分钟后他在哪儿？

variants:
  wet, dry, class: [room-1, room-2, room-3]

nodes:
  $wet: {}
  $dry: {}
  $class: {}
pods:
  xiao-ming: {node: $class, cpu: 3}
setup:
  - apply: |
      apiVersion: batch/v1
      kind: Job
      metadata: {name: exam}
      spec:
        completions: 2
        parallelism: 2
        template:
          spec:
            restartPolicy: Never
            containers: [{name: student, image: busybox, command: [sleep, "60"], resources: {requests: {cpu: 4}}}]
  - kubectl taint node $wet wet=paint:NoSchedule

files:
  li-si.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: li-si
    spec:
      containers:
        - name: student
          image: nginx
          resources:
            requests:
              cpu: 2
steps:
  - wait: 120

pod: li-si
expect: $dry
why:
  en: The finished pods free two rooms, but `$wet` still has its taint. `$class` has only 1 CPU free.
  zh: Pod 结束后空出了两间，可 `$wet` 的污点还在，`$class` 又只剩 1 个 CPU。
