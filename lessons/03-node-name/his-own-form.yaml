format: 1
type: yaml
title: {en: Into the closed room, zh: 进那间关着的教室}
text:
  en: |
    `$closed` is cordoned for repairs. You need a pod there to test the room.

    The file is empty. Write a pod called `wang-wu`, with the image `nginx`, that runs in `$closed`.
  zh: |
    `$closed` 因为维修封锁了，你需要放一个 Pod 进去做测试。

    文件是空的。写一个名叫 `wang-wu` 的 Pod，镜像用 `nginx`，让它运行在 `$closed`。

variants:
  closed, open: [room-2, room-1]

nodes:
  $closed: {cordoned: true}
  $open: {}

files:
  wang-wu.yaml: ""
may: [node-name, node-selector]

goals:
  - say: {en: "`wang-wu` runs `nginx` in `$closed`, without the scheduler.", zh: "`wang-wu` 不经过调度器，在 `$closed` 运行 `nginx`。"}
    runs: wang-wu
    image: nginx
    on: $closed
    also: [{scheduled: wang-wu, skipped: true}]

hints:
  - en: Start with `kubectl run wang-wu --image=nginx --dry-run=client -o yaml > wang-wu.yaml`.
    zh: 先执行 `kubectl run wang-wu --image=nginx --dry-run=client -o yaml > wang-wu.yaml`。
  - en: Add `nodeName` inside `spec`, lined up with `containers`.
    zh: 在 `spec` 里加上 `nodeName`，和 `containers` 对齐。

solution:
  files:
    wang-wu.yaml: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: wang-wu
      spec:
        containers:
          - name: wang-wu
            image: nginx
        nodeName: $closed
mistakes:
  no-name:
    answer: {from: solution, replace: {"  nodeName: $closed\n": ""}}
    say:
      en: The scheduler placed him, and it never picks a closed room for this pod. Which field skips the scheduler?
      zh: 他是调度器安排的，而调度器不会把这个 Pod 放进关着的教室。哪个字段能绕过调度器？
why:
  en: Testing one particular node is a good use for `nodeName`. For everyday pods, let the scheduler choose.
  zh: 测试某一个特定的节点，正是 `nodeName` 的用武之地。平常的 Pod，还是交给调度器去挑。
