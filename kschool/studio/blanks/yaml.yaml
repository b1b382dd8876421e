format: 1
type: yaml
title:
  en: A seat with Teacher Wang
  zh: 坐进王老师的教室
text:
  en: Replace `# ...` so that Zhang San sits only with Teacher Wang.
  zh: 替换 `# ...`，让张三只坐进王老师的教室。

nodes:
  room-1: {labels: {teacher: li}}
  room-2: {labels: {teacher: wang}}
  room-3: {}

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
      # ...
may: [node-selector, node-affinity]

goals:
  - say:
      en: Zhang San sits with Teacher Wang.
      zh: 张三坐进王老师的教室。
    runs: zhang-san
    on: teacher=wang
  - say:
      en: If her room is closed, he waits.
      zh: 她的教室关门时，他等着。
    before: [kubectl cordon room-2]
    pending: zhang-san
    also: [{selects: zhang-san, on: teacher=wang}]

solution:
  fill:
    - |
      nodeSelector:
        teacher: wang
hints:
  - en: Look at the labels of the rooms.
    zh: 看看各间教室的标签。
why:
  en: A `nodeSelector` rules out every node that lacks the label.
  zh: "`nodeSelector` 会排除所有没有这个标签的节点。"
