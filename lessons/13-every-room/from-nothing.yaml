format: 1
type: yaml
title:
  en: A DaemonSet from an empty file
  zh: 从空文件写出 DaemonSet
text:
  en: |
    Write a DaemonSet called `tuner`. It puts one pod in every room labelled `use=$use`, and in no other. Give its
    pods the label `app: tuner`, and one container with the image `nginx`.

    You can start from the manifest of a Deployment, as in lesson 3.
  zh: "请写一个名叫 `tuner` 的 DaemonSet：带 `use=$use` 标签的教室各放一个 Pod，别的教室不放。Pod 的标签是 `app: tuner`，只有一个容器，镜像用 `nginx`。可以像第 3 课那样，先生成一份 Deployment 的清单再改。"

variants:
  use: [music, choir]
  one, two, other: [room-1, room-2, room-3]

nodes:
  $one: {labels: {use: $use}}
  $two: {labels: {use: $use}}
  $other: {labels: {use: gym}}

files:
  tuner.yaml: ""
may: [node-selector, node-affinity, labels]

goals:
  - say:
      en: Exactly the `use=$use` rooms have a tuner, also after three new rooms open. Each runs `nginx`, and has `app=tuner`.
      zh: 恰好是 `use=$use` 的教室各有一名调音员；新开三间教室之后也是如此。每名都运行 `nginx`，带有 `app=tuner`。
    one_per_node: tuner
    on: [$one, $two]
    also: [{runs: app=tuner, image: nginx}]
    cases:
      - after: [{nodes: {annexe: {labels: {use: $use}}, hall: {}, lab: {labels: {use: lab}}}}]
        one_per_node: tuner
        on: [$one, $two, annexe]
        also: [{selects: tuner, on: use=$use}]
hints:
  - en: "`kubectl create` cannot make a DaemonSet. Write a Deployment with `kubectl create deployment tuner --image=nginx --dry-run=client -o yaml > tuner.yaml`. Change its `kind`, and delete `replicas`, `strategy` and `status`."
    zh: "`kubectl create` 建不了 DaemonSet。先用 `kubectl create deployment tuner --image=nginx --dry-run=client -o yaml > tuner.yaml` 写出一个 Deployment，改掉 `kind`，再删去 `replicas`、`strategy` 和 `status`。"
  - en: The `nodeSelector` goes in the template's `spec`, level with `containers`.
    zh: "`nodeSelector` 写在模板的 `spec` 里，和 `containers` 对齐。"

solution:
  files:
    tuner.yaml: |
      apiVersion: apps/v1
      kind: DaemonSet
      metadata:
        name: tuner
      spec:
        selector:
          matchLabels:
            app: tuner
        template:
          metadata:
            labels:
              app: tuner
          spec:
            containers:
              - name: student
                image: nginx
            nodeSelector:
              use: $use
mistakes:
  every-room:
    answer: {from: solution, replace: {"      nodeSelector:\n        use: $use\n": ""}}
    say:
      en: The gym has a tuner too. Narrow the list of rooms with a `nodeSelector`.
      zh: 体育馆也来了一名调音员。用 `nodeSelector` 缩小教室的范围。
why:
  en: The `selector` says which pods belong to the DaemonSet. The `nodeSelector` says which nodes get one.
  zh: "`selector` 说的是哪些 Pod 归这个 DaemonSet 管，`nodeSelector` 说的是哪些节点该有一个。"
