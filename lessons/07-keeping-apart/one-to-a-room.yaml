format: 1
type: yaml
title: {en: One to a room, zh: 一间一个}
text:
  en: |
    Two rooms are nearly full, so the tutors share the large one. Replace `# ...` with a hard rule: **never** two tutors
    in one room.

    The key that means "room" is `kubernetes.io/hostname`.
  zh: |
    有两间教室快坐满了，小助教们就扎了堆。把 `# ...` 换成一条硬性规则：一间教室里**绝不能**有两个小助教。

    表示“同一间教室”的键是 `kubernetes.io/hostname`。

variants:
  empty, busy, packed: [room-1, room-2, room-3]

nodes:
  $empty: {cpu: 16, labels: {floor: 1}}
  $busy: {labels: {floor: 1}}
  $packed: {labels: {floor: 2}}
pods:
  li-si: {node: $busy, cpu: 3, memory: 6Gi}
  wang-wu: {node: $packed, cpu: 3, memory: 7Gi}

files:
  tutors.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: tutors
    spec:
      replicas: 3
      selector:
        matchLabels:
          app: tutors
      template:
        metadata:
          labels:
            app: tutors
        spec:
          containers:
            - name: student
              image: nginx
              resources:
                requests:
                  cpu: 1
          # ...
may: [pod-affinity]

goals:
  - say:
      en: Each room has one tutor. They avoid only each other.
      zh: 每间教室各有一个小助教。他们只避开彼此，不避别人。
    one_per_node: tutors
    cases:
      - before:
          - nodes:
              hall: {}
          - pods:
              visitor: {node: hall}
        could_use: tutors
  - say:
      en: If `$packed` is closed, one tutor waits rather than share.
      zh: "`$packed` 关门时，有一个小助教宁可等着，也不和别人同班。"
    before: [kubectl cordon $packed]
    apart: tutors
    also: [{runs: tutors, count: 2}]

hints:
  - en: |
      Write `affinity`, then `podAntiAffinity`, then `requiredDuringSchedulingIgnoredDuringExecution`, each two spaces
      further in.
    zh: 依次写 `affinity`、`podAntiAffinity`、`requiredDuringSchedulingIgnoredDuringExecution`，每层多缩进两个空格。
  - en: |
      The term starts with `- labelSelector:`, with `matchLabels` under it and `topologyKey` beside it. Which label does
      every tutor have?
    zh: 条件以 `- labelSelector:` 开头，`matchLabels` 在它下一层，`topologyKey` 和它对齐。每个小助教都带着哪个标签？

solution:
  fill: |
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels:
                app: tutors
            topologyKey: kubernetes.io/hostname
mistakes:
  by-floor:
    answer: {from: solution, replace: {"kubernetes.io/hostname": floor}}
    say:
      en: That allows one tutor to a *floor*, and there are only two floors.
      zh: 这成了每**层楼**一个，可一共只有两层。
  together:
    answer: {from: solution, replace: {podAntiAffinity: podAffinity}}
    say:
      en: Now they are all in one room. You need `podAntiAffinity`.
      zh: 这下全挤到一间去了。要用的是 `podAntiAffinity`。
  wrong-label:
    answer: {from: solution, replace: {"app: tutors\n              topologyKey": "app: tutor\n              topologyKey"}}
    say:
      en: Nothing is keeping them apart. The rule must be a hard one, and select exactly the label in the template.
      zh: 没有什么在把他们隔开。规则得是硬性的，选的标签也要和模板里的一字不差。
why:
  en: |
    The first tutor may sit anywhere. The second has two rooms left, and the third has one. Now any one room can fail,
    and two tutors remain.
  zh: 第一个小助教坐哪儿都行，第二个还剩两间可选，第三个只剩一间。现在随便哪间教室出事，都还有两个小助教在。
