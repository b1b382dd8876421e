format: 1
type: predict
title:
  en: Where does he sit?
  zh: 他坐哪儿？
text:
  en: Read Zhang San's form, then click where he ends up.
  zh: 先读张三的报名表，再点击他最后在哪儿。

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
expect: room-2
why:
  en: Only one room has the label that he asks for.
  zh: 只有一间教室有他要的标签。
