format: 1
type: yaml
title:
  en: Set an exam
  zh: 安排一场考试
text:
  en: |
    The file is empty. Write a Job called `$name` in which $count pods must finish, one at a time. Each runs the image
    `busybox` with `command: [sleep, "60"]`.

    This command writes a first draft into the file:
    `kubectl create job $name --image=busybox --dry-run=client -o yaml -- sleep 60 > exam.yaml`
  zh: |
    文件是空的。请写一个名叫 `$name` 的 Job：总共要有 $count 个 Pod 完成，每次只运行一个。每个 Pod 用 `busybox` 镜像，执行 `command: [sleep, "60"]`。

    这条命令可以把草稿写进文件：`kubectl create job $name --image=busybox --dry-run=client -o yaml -- sleep 60 > exam.yaml`

variants:
  name: [maths, history, english]
  count: [3, 4]

nodes:
  room-1: {}

files:
  exam.yaml: ""
may: [replicas, requests, labels]

goals:
  - say:
      en: One pod of `$name` runs `busybox` at first, and finishes after exactly 60 seconds.
      zh: 一开始只有 `$name` 的一个 Pod 在运行 `busybox`，它恰好在 60 秒后结束。
    runs: Job/$name
    count: 1
    image: busybox
    cases:
      - after: [wait: 59]
        object: Job/$name
        field: status.succeeded
        is: "null"
      - after: [wait: 60]
        object: Job/$name
        field: status.succeeded
        is: 1
  - say:
      en: After five minutes the Job is complete, and $count pods have finished.
      zh: 五分钟后 Job 已经完成，共有 $count 个 Pod 结束。
    after: [wait: 300]
    completed: $name
    also: [{object: Job/$name, field: status.succeeded, is: $count}]
hints:
  - en: "A Job has `apiVersion: batch/v1`. As in a Deployment, its pod is under `spec`, then `template`."
    zh: "Job 的版本是 `apiVersion: batch/v1`。和 Deployment 一样，Pod 写在 `spec` 下的 `template` 里。"
  - en: "`completions` stands beside `template`. `restartPolicy: Never` stands beside `containers`."
    zh: "`completions` 和 `template` 平级，`restartPolicy: Never` 和 `containers` 平级。"

solution:
  files:
    exam.yaml: |
      apiVersion: batch/v1
      kind: Job
      metadata:
        name: $name
      spec:
        completions: $count
        template:
          spec:
            restartPolicy: Never
            containers:
              - name: student
                image: busybox
                command: [sleep, "60"]
also_right:
  - from: solution
    replace: {Never: OnFailure, "name: student": "name: $name", "  template:": "  parallelism: 1\n  template:"}
mistakes:
  always:
    answer: {from: solution, replace: {"      restartPolicy: Never\n": ""}}
    say:
      en: "A Job's pod must be able to end. Add `restartPolicy: Never` beside `containers`."
      zh: "Job 的 Pod 必须能结束。请在 `containers` 旁边加上 `restartPolicy: Never`。"
  only-once:
    answer: {from: solution, replace: {"  completions: $count\n": ""}}
    say:
      en: Without `completions`, the Job is complete as soon as one pod has finished.
      zh: 不写 `completions`，只要有一个 Pod 结束，Job 就算完成了。
why:
  en: Each time a pod finishes, the Job makes the next, until $count have finished. Move the clock to watch it.
  zh: 每结束一个 Pod，Job 就再建一个，直到完成 $count 个为止。拨动时钟就能看到。
