format: 1
type: kubectl
title: {en: He has changed his mind, zh: 他改主意了}
text:
  en: |
    Zhang San sits in Teacher Li's room. His file now asks for Teacher Wang. This time the editor will not replace the
    pod for you.

    Try `kubectl apply -f zhang-san.yaml` first, and read the answer. Then get him into Teacher Wang's room.
  zh: |
    张三坐在李老师的教室里，他的文件已经改成了王老师。这一次，编辑器不会替你重建 Pod。

    先试试 `kubectl apply -f zhang-san.yaml`，读一读返回的提示，再想办法让他坐进王老师的教室。

variants:
  old, new: [room-1, room-2]

nodes:
  $old: {labels: {teacher: li}}
  $new: {labels: {teacher: wang}}
cluster: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: zhang-san
  spec:
    containers:
      - name: student
        image: nginx
    nodeSelector:
      teacher: li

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
      nodeSelector:
        teacher: wang
may: [node-selector, {delete: zhang-san}]
asks_for: [delete-obstacle]

goals:
  - say: {en: "Zhang San sits in `$new`, Teacher Wang's room.", zh: 张三坐进王老师的教室 `$new`。}
    runs: zhang-san
    on: $new

hints:
  - en: A pod's `nodeSelector` cannot be edited. He needs a new pod.
    zh: Pod 的 `nodeSelector` 不能修改，他需要一个新的 Pod。
  - en: Use `kubectl delete pod NAME` and apply again, or `kubectl replace --force -f FILE`.
    zh: 用 `kubectl delete pod 名字` 删掉后再 apply，或者用 `kubectl replace --force -f 文件名`。

solution:
  - kubectl replace --force -f zhang-san.yaml
also_right:
  - [kubectl delete pod zhang-san, kubectl apply -f zhang-san.yaml]
mistakes:
  only-deleted:
    answer: [kubectl delete pod zhang-san]
    say:
      en: The old pod is gone, and nothing makes a new one by itself. Apply the file.
      zh: 旧的 Pod 删掉了，新的可不会自己冒出来。把文件 apply 上去。
why:
  en: The pod did not move. The old one was deleted, and a new one with the same name went through the scheduler.
  zh: Pod 并没有搬家：旧的被删掉了，一个同名的新 Pod 重新经过了调度器。
