format: 1
type: yaml
title: {en: A room just for the $club.en, zh: $club.zh的专用宿舍}
text:
  en: |
    The $club.en practises at night, so it has a room of its own. `$theirs` has a taint that keeps everyone else out.
    Unluckily it keeps the $club.en out too, and they are waking the whole building.

    Put all three members in `$theirs`, and never anywhere else.
  zh: |
    $club.zh夜里要排练，所以有一间专用宿舍。`$theirs` 上的污点把别人都挡在了外面，可惜把$club.zh也挡住了，现在整栋楼都被他们吵得睡不着。

    让三名成员都住进 `$theirs`，而且绝不住到别处。

variants:
  theirs, second, third: [dorm-3, dorm-1, dorm-2]
  club: [{en: band, zh: 乐队}, {en: choir, zh: 合唱团}]

nodes:
  $theirs: {labels: {reserved: $club.en}, taints: reserved=$club.en:NoSchedule}
  $second: {}
  $third: {}

files:
  members.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: $club.en
    spec:
      replicas: 3
      selector:
        matchLabels:
          app: $club.en
      template:
        metadata:
          labels:
            app: $club.en
        spec:
          containers:
            - name: student
              image: nginx
          # ...
may: [tolerations, node-selector, node-affinity]

goals:
  - say: {en: All three sleep in `$theirs`., zh: 三个人都住在 `$theirs`。}
    runs: $club.en
    on: $theirs
    points: 2
  - say:
      en: If it is closed, they wait, even if another club's room opens.
      zh: 那间宿舍关门时，就算别的社团的宿舍开了，他们也等着。
    before: [kubectl cordon $theirs, {nodes: {annexe: {labels: {reserved: chess}}}}]
    pending: $club.en

hints:
  - en: There are two jobs here. They must be *allowed* into that room, and *kept* out of the others.
    zh: 这里有两件事：让他们进得了那一间，再让他们去不了别的。
  - en: A toleration does the first. For the second, look at the label on the door.
    zh: 第一件靠容忍度。第二件，看看门上的标签。

solution:
  fill: |
    tolerations:
      - key: reserved
        value: $club.en
        effect: NoSchedule
    nodeSelector:
      reserved: $club.en
also_right:
  - fill: |
      tolerations: [{key: reserved, operator: Exists}]
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - key: reserved
                    operator: In
                    values:
                      - $club.en
mistakes:
  only-tolerates:
    answer: {fill: "tolerations: [{key: reserved, operator: Exists}]"}
    say:
      en: Now they may use their room, but they may use the others too. A toleration does not attract.
      zh: 现在他们能住专用宿舍了，可别的宿舍也照样能住。容忍不等于吸引。
  only-selects:
    answer: {fill: "nodeSelector: {reserved: $club.en}"}
    say:
      en: They want only that room, but its taint still turns them away. Selecting a node does not tolerate it.
      zh: 他们只认那一间，可那里的污点还在挡着他们。选中节点，不等于容忍它的污点。
why:
  en: The taint keeps others out, the toleration lets the $club.en in, and the selector keeps it there. A dedicated node needs all three.
  zh: 污点把别人挡在外面，容忍度让$club.zh进得去，选择器让他们只去那里。专用节点，三样缺一不可。
