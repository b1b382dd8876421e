format: 1
type: yaml
title: {en: "That room, and no other", zh: 就要那一间}
text:
  en: |
    Xiao Hong left her bag in `$room`, and wants exactly that room. A blog told her to write its name after `values`.
    Now she is in the corridor.

    Every node comes with a few labels of its own, and one holds its name. Select `$room` on the board to find it, then
    fix her selector.
  zh: |
    小红把书包落在了 `$room`，所以只想去那一间。有篇博客说，把名字写在 `values` 后面就行，结果她站到了走廊里。

    每个节点都自带几个标签，其中一个写着它的名字。在看板上点 `$room`，找到这个标签，再把她的选择器改对。

variants:
  room, second, third: [room-2, room-1, room-3]

nodes:
  $room: {}
  $second: {}
  $third: {}
pods:
  li-si: {node: $room, cpu: 1, memory: 2Gi}

files:
  xiao-hong.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: xiao-hong
    spec:
      containers:
        - name: student
          image: nginx
      nodeSelector:
        values: $room
may: [node-selector, node-affinity, hostname]

goals:
  - say: {en: Xiao Hong sits in `$room`., zh: 小红坐进 `$room`。}
    runs: xiao-hong
    on: $room
  - say:
      en: If it is closed, she waits in the corridor, even if a new room opens.
      zh: 那间教室关门时，就算开了新教室，她也在走廊里等。
    before: [kubectl cordon $room, {nodes: {annexe: {}}}]
    pending: xiao-hong

hints:
  - en: Her form asks for a label whose key is `values`. No door has one.
    zh: 她的表要找的，是一个键名叫 `values` 的标签，哪扇门上都没有。
  - en: The key you need is `kubernetes.io/hostname`.
    zh: 你要找的键是 `kubernetes.io/hostname`。

solution:
  replace: {"values:": "kubernetes.io/hostname:"}
mistakes:
  half-the-key:
    answer: {replace: {"values:": "hostname:"}}
    say:
      en: No door has that key either. Copy the whole key, with the part before the `/`.
      zh: 这个键同样哪扇门上都没有。键要抄完整，`/` 前面的部分也算。
why:
  en: |
    A selector knows only labels, so it finds a node's name in `kubernetes.io/hostname`. Use it rarely: if that node is
    lost, the pod cannot use another.
  zh: 选择器只认标签，所以节点的名字要从 `kubernetes.io/hostname` 里找。这种写法要少用：这个节点一没，就没有别的能顶替。
