format: 1
type: yaml
title:
  en: Fees paid
  zh: 学费交了
text:
  en: |
    Both pods already exist. Both students have now paid their fees, but Zhang San has not handed in his $thing.en.
    Remove the gates that are no longer needed, and apply the file. It holds both pods, with `---` between them.
  zh: 这两个 Pod 都已经存在。两人的学费都交了，但张三还没交$thing.zh。请去掉不再需要的门控，然后应用这个文件。两个 Pod 都写在里面，中间用 `---` 隔开。

variants:
  thing: [{key: photo, en: photo, zh: 照片}, {key: homework, en: holiday homework, zh: 假期作业}]

nodes:
  room-1: {}
running: true

files:
  students.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: li-si
    spec:
      containers:
        - name: student
          image: nginx
      schedulingGates:
        - name: school.example/fees
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: zhang-san
    spec:
      containers:
        - name: student
          image: nginx
      schedulingGates:
        - name: school.example/fees
        - name: school.example/$thing.key
may: [gates]

goals:
  - say:
      en: Li Si has a seat. Zhang San is held by the `$thing.key` gate alone.
      zh: 李四有了座位；张三只剩 `$thing.key` 这一道门控。
    runs: li-si
    also:
      - {pending: zhang-san, because: SchedulingGates}
      - {object: Pod/zhang-san, field: spec.schedulingGates.0.name, is: school.example/$thing.key}
      - {object: Pod/zhang-san, field: spec.schedulingGates.1, is: "null"}
hints:
  - en: Delete the `fees` line from both pods.
    zh: 把两个 Pod 里 `fees` 那一行都删掉。

solution:
  replace:
    "  schedulingGates:\n    - name: school.example/fees\n---": "---"
    "    - name: school.example/fees\n": ""
also_right:
  - replace: {"    - name: school.example/fees\n": ""}
mistakes:
  all-gone:
    answer: {from: solution, replace: {"    - name: school.example/$thing.key\n": ""}}
    say:
      en: Zhang San has a seat without his $thing.en, and a gate cannot be put back. Undo, and remove only `fees`.
      zh: 张三没交$thing.zh就进去了，而门控去掉就加不回来。撤销，只删 `fees`。
why:
  en: |
    A pod joins the queue when its *last* gate goes. Several people can each hold one, without knowing about the
    others.
  zh: "**最后一道**门控去掉，Pod 才进队列。所以几方可以各管一道，互不相干。"
