format: 1
type: decider
title:
  en: What keeps him out?
  zh: 是什么拦住了他？
text:
  en: Which plugin keeps Zhang San out of `room-1`?
  zh: 哪个插件把张三拦在了 `room-1` 外面？

nodes:
  room-1: {labels: {teacher: wang}}
  room-2: {labels: {teacher: li}}

files:
  pod.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: zhang-san
    spec:
      containers:
        - name: student
          image: nginx
      nodeSelector: {teacher: li}

pod: zhang-san
node: room-1
options: [NodeAffinity, NodeResourcesFit, TaintToleration]
expect: NodeAffinity
why:
  en: The `NodeAffinity` plugin checks `nodeSelector` too.
  zh: "`nodeSelector` 也由 `NodeAffinity` 插件检查。"
