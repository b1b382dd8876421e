format: 1
type: multiple
title:
  en: Who needs only time?
  zh: 谁只要等一等就好？
text:
  en: |
    The only room has 4 CPUs. Xiao Ming, an ordinary pod, requests 1. The Job `exam` requests the other 3, and will end
    in a minute. Think of each patient below as the only one in the corridor. Tick each who gets a seat if you do nothing.
  zh: 唯一的教室有 4 个 CPU。普通 Pod 小明请求了 1 个；Job `exam` 请求了其余 3 个，一分钟后结束。假设走廊里每次只有下面的一位病人，你什么都不做，谁能等到座位？

nodes:
  room-1: {}
pods:
  xiao-ming: {node: room-1, cpu: 1}
setup:
  - apply: |
      apiVersion: batch/v1
      kind: Job
      metadata: {name: exam}
      spec:
        template:
          spec:
            restartPolicy: Never
            containers: [{name: student, image: busybox, command: [sleep, "60"], resources: {requests: {cpu: 3}}}]
proof:
  - say: {en: Zhang San, zh: 张三}
    after: [{pods: {zhang-san: {cpu: 3}}}, {wait: 60}]
    runs: zhang-san
  - say: {en: Li Si, zh: 李四}
    after: [{pods: {li-si: {cpu: 4}}}, {wait: 60}]
    pending: li-si
  - say: {en: Wang Wu, zh: 王五}
    after:
      - pods: {wang-wu: {cpu: 1, spec: {volumes: [{name: locker, persistentVolumeClaim: {claimName: maps}}]}}}
      - wait: 60
    pending: wang-wu
  - say: {en: Xiao Hong, zh: 小红}
    after: [{pods: {xiao-hong: {cpu: 1, spec: {nodeSelector: {subject: art}}}}}, {wait: 60}]
    pending: xiao-hong

options:
  - right:
      en: Zhang San requests 3 CPUs, and has `Insufficient cpu`.
      zh: 张三请求 3 个 CPU，事件是 `Insufficient cpu`。
  - wrong:
      en: Li Si requests 4 CPUs, and has `Insufficient cpu`.
      zh: 李四请求 4 个 CPU，事件是 `Insufficient cpu`。
    why:
      en: The exam frees only 3. Xiao Ming's pod does not end.
      zh: 考试结束也只空出 3 个，小明的 Pod 是不会结束的。
  - wrong:
      en: Wang Wu requests 1 CPU, and has `persistentvolumeclaim "maps" not found`.
      zh: 王五请求 1 个 CPU，事件是 `persistentvolumeclaim "maps" not found`。
    why:
      en: Somebody has to create the claim, or correct its name.
      zh: 得有人创建这个申领，或者把名字改对。
  - wrong:
      en: Xiao Hong requests 1 CPU, and has `didn't match Pod's node affinity/selector`.
      zh: 小红请求 1 个 CPU，事件是 `didn't match Pod's node affinity/selector`。
    why:
      en: The end of the exam changes no label.
      zh: 考试结束并不会改变任何标签。
hints:
  - en: What exactly is different when the exam has ended?
    zh: 考试结束之后，究竟有什么变了？
why:
  en: A finished pod gives back its requests, and nothing more. Two patients can have the same event and need different cures.
  zh: Pod 结束后只是交还它请求的资源，别的什么都不变。两位病人的事件一样，治法却可能不同。
