format: 1
type: kubectl
title: {en: Hang the sign, zh: 把门牌挂上}
text:
  en: |
    Zhang San's form asks for `teacher=$who.label`. $who.en is in `$room`, but nobody has put up the sign, so he is in
    the corridor.

    Label that room in the terminal, and watch him.
  zh: |
    张三的表上要求 `teacher=$who.label`。$who.zh就在 `$room`，可门牌还没人挂，他只好在走廊里等。

    在终端里给这间教室打上标签，同时留意他的动静。

variants:
  room, second, third: [room-2, room-1, room-3]
  who: [{label: wang, en: Teacher Wang, zh: 王老师}, {label: zhao, en: Teacher Zhao, zh: 赵老师}]

nodes:
  $room: {}
  $second: {labels: {teacher: li}}
  $third: {}
pods:
  zhang-san: {spec: {nodeSelector: {teacher: $who.label}}}
may: [node-labels]
asks_for: [relabel]

goals:
  - say:
      en: Zhang San sits in `$room`, which has the sign. The other `teacher` signs are as they were.
      zh: 张三坐进挂好门牌的 `$room`，其他教室的 `teacher` 门牌保持原样。
    runs: zhang-san
    on: $room
    also:
      - {node: $room, labelled: teacher=$who.label}
      - {node: $second, labelled: teacher=li}
      - {node: $third, labelled: "!teacher"}

hints:
  - en: The command is `kubectl label node NAME KEY=VALUE`.
    zh: 命令的格式是 `kubectl label node 节点名 键=值`。

solution:
  - kubectl label node $room teacher=$who.label
mistakes:
  wrong-door:
    answer: [kubectl label node $third teacher=$who.label]
    say:
      en: He believed the sign, and sat down in the wrong room. He will not get up again, so undo, and label `$room`.
      zh: 他信了门牌，坐进了别的教室，而且坐下就不走了。先撤销，再给 `$room` 打标签。
  other-spelling:
    answer: [kubectl label node $room Teacher=$who.label]
    say:
      en: He is still waiting. The label must be exactly `teacher=$who.label`, in small letters.
      zh: 他还在等。标签必须正好是 `teacher=$who.label`，全部小写。
why:
  en: You never touched his pod. It was Pending, a node changed, and the scheduler tried again by itself.
  zh: 你根本没碰他的 Pod。它本来是 Pending，节点一变，调度器就自己重试了。
