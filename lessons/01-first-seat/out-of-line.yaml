format: 1
type: yaml
title: {en: Line it up, zh: 把它对齐}
text:
  en: |
    Xiao Hong wants Teacher Wang, and one container that runs `nginx`. Every word on her form is right, but Kubernetes
    refuses it.

    There is one dash too many, and `nodeSelector` is outside `spec`. Fix both. The editor marks each problem.
  zh: |
    小红想上王老师的课，她只有一个容器，运行 `nginx`。表上的单词一个没错，Kubernetes 却不收。

    短横线多了一条，`nodeSelector` 也跑到了 `spec` 外面。把这两处改对，编辑器会标出问题所在。

variants:
  other, hers: [room-1, room-2]

nodes:
  $hers: {labels: {teacher: wang}}
  $other: {labels: {teacher: li}}

files:
  xiao-hong.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: xiao-hong
    spec:
      containers:
        - name: student
        - image: nginx
    nodeSelector:
      teacher: wang
may: [node-selector]

goals:
  - say: {en: Xiao Hong sits in Teacher Wang's room., zh: 小红坐进王老师的教室。}
    runs: xiao-hong
    on: teacher=wang

hints:
  - en: "`name` and `image` describe one container. Put a space in place of the second dash."
    zh: "`name` 和 `image` 说的是同一个容器。把第二条短横线换成空格。"
  - en: Add two spaces at the start of each of the last two lines.
    zh: 在最后两行的行首各加两个空格。

solution:
  replace:
    "- image": "  image"
    "nodeSelector:\n": "  nodeSelector:\n  "
mistakes:
  two-items:
    answer: {from: solution, replace: {"  image": "- image"}}
    say:
      en: Two dashes make two containers, one with no image and one with no name. Put a space in place of the second dash.
      zh: 两条短横线就成了两个容器：一个没有镜像，一个没有名字。把第二条短横线换成空格。
why:
  en: In YAML, the layout has a meaning. A dash starts a new item, and indentation says what a field belongs to.
  zh: 在 YAML 里，排版本身就有含义：短横线表示另起一项，缩进表示字段属于谁。
