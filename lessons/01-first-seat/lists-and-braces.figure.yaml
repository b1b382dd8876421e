format: 1
prompt:
  en: Change the style. The text changes, but does the pod?
  zh: 换一种写法。文字变了，Pod 会变吗？
controls:
  style:
    pick:
      - {id: block, en: Block, zh: 块式}
      - {id: level, en: Level dashes, zh: 短横线不缩进}
      - {id: flow, en: Flow, zh: 流式}
    label: {en: Style, zh: 写法}
nodes:
  room-1: {labels: {teacher: li}}
  room-2: {labels: {teacher: wang}}
pod: xiao-hong
spec: |
  containers:  # if style=block
    - name: student
      image: nginx
    - name: notebook
      image: redis
  containers:  # if style=level
  - name: student  # if style=level
    image: nginx
  - name: notebook  # if style=level
    image: redis
  containers: [  # if style=flow
    {name: student, image: nginx},
    {name: notebook, image: redis}]
  nodeSelector:  # unless style=flow
    teacher: wang
  nodeSelector: {teacher: wang}  # if style=flow
proof:
  - {runs: xiao-hong, on: room-2}
captions:
  - when: {style: block}
    say:
      en: Two dashes make two containers. They are one pod, so they share one room.
      zh: 两条短横线就是两个容器。它们同属一个 Pod，所以进同一间教室。
  - when: {style: level}
    say:
      en: The same pod, in the same room. `kubectl` prints lists in this way.
      zh: 还是这个 Pod，还是这间教室。`kubectl` 输出的列表就是这样写的。
  - say:
      en: The same pod again. Brackets and commas do the work of dashes and indentation.
      zh: 依然是同一个 Pod，只是用括号和逗号代替了短横线和缩进。
