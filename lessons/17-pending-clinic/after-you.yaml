format: 1
type: yaml
title:
  en: Each waits for the other
  zh: 你等我，我等你
text:
  en: |
    Two empty rooms, and two students in the corridor, each with `didn't match pod affinity rules`. They must share a
    room, and either room will do. Get them seated.
  zh: 两间教室都空着，两名学生却都站在走廊里，病历上都写着 `didn't match pod affinity rules`。他们必须同班，哪间都行。请让他们坐下。

variants:
  one, two: [xiao-hong, li-si, wang-wu]

nodes:
  room-1: {}
  room-2: {}

files:
  friends.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: $one
      labels:
        name: $one
    spec:
      containers:
        - name: student
          image: nginx
          resources:
            requests:
              cpu: 1
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  name: $two
              topologyKey: kubernetes.io/hostname
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: $two
      labels:
        name: $two
    spec:
      containers:
        - name: student
          image: nginx
          resources:
            requests:
              cpu: 1
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  name: $one
              topologyKey: kubernetes.io/hostname
may: [pod-affinity, labels, order]

goals:
  - say:
      en: Both have seats, in the same room.
      zh: 两个人都有座位，而且在同一间教室。
    together: [$one, $two]
    points: 2
  - say:
      en: If each room has space for only one of them, the second waits rather than sit apart.
      zh: 每间教室都只坐得下一个人时，第二个宁可等着，也不分开坐。
    before:
      - pods: {zhang-san: {node: room-1, cpu: 3}, xiao-ming: {node: room-2, cpu: 3}}
    runs: [$one, $two]
    count: 1
    also: [{pending: [$one, $two], count: 1}]
hints:
  - en: Pods are placed one at a time, and pod affinity counts only pods that already have a node.
    zh: Pod 是一个一个安排的，而 Pod 亲和性只算已经有节点的 Pod。
  - en: Somebody has to go first. Does each of them need a rule?
    zh: 总得有人先进去。两个人都需要写规则吗？

solution:
  replace:
    ? |2
        affinity:
          podAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector:
                  matchLabels:
                    name: $two
                topologyKey: kubernetes.io/hostname
    : ""
also_right:
  - replace:
      "    name: $one": "    pair: friends"
      "    name: $two": "    pair: friends"
mistakes:
  no-rules:
    answer:
      from: solution
      replace:
        ? |2
            affinity:
              podAffinity:
                requiredDuringSchedulingIgnoredDuringExecution:
                  - labelSelector:
                      matchLabels:
                        name: $one
                    topologyKey: kubernetes.io/hostname
        : ""
    say:
      en: Both are seated, but nothing keeps them together. One of them still needs to follow the other.
      zh: 两个人都坐下了，却没有什么让他们待在一起。总得有一个跟着另一个。
why:
  en: |
    Each was waiting for the other to sit down. Let one lead and the other follow. Or give both one label and have
    both select it, since the first pod of such a group is let through.
  zh: 两个人都在等对方先坐下。让一个带头、一个跟随就行了。也可以给两人同一个标签，都去选它，因为这种小组的第一个 Pod 会被放行。
