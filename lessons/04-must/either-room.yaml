format: 1
type: yaml
title: {en: One line missing, zh: 少了一行}
text:
  en: |
    Wang Wu would be happy with **Teacher Wang above floor $floor**, or with **any room that has a $thing.key**.
    There is one of each, yet he is standing in the corridor.

    Fix his form.
  zh: |
    王五的想法是：**$floor 楼以上（不含 $floor 楼）王老师的教室**可以，**有$thing.zh的教室**也可以。这两种教室都有，他却还站在走廊里。

    帮他把报名表改对。

variants:
  floor: [2, 3, 1]
  thing: [{key: piano, zh: 钢琴}, {key: telescope, zh: 望远镜}]

nodes:
  upstairs: {labels: {teacher: wang, floor: 4}}
  downstairs: {labels: {teacher: wang, floor: $floor}}
  club-room: {labels: {teacher: li, floor: 1, $thing.key: "yes"}}
  attic: {labels: {teacher: zhao, floor: 5}}

files:
  wang-wu.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: wang-wu
    spec:
      containers:
        - name: student
          image: nginx
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - key: teacher
                    operator: In
                    values:
                      - wang
                  - key: floor
                    operator: Gt
                    values:
                      - "$floor"
                  - key: $thing.key
                    operator: Exists
may: [node-affinity]

goals:
  - say: {en: "With `club-room` closed, he sits in `upstairs`.", zh: "`club-room` 关门时，他坐在 `upstairs`。"}
    before: [kubectl cordon club-room]
    runs: wang-wu
    on: upstairs
  - say: {en: "With `upstairs` closed, he sits in `club-room`.", zh: "`upstairs` 关门时，他坐在 `club-room`。"}
    before: [kubectl cordon upstairs]
    runs: wang-wu
    on: club-room
  - say:
      en: With both closed, he waits. Of any new rooms, he could use just those two kinds.
      zh: 两间都关门时他就等着。要是开了新教室，他能用的也恰好是这两种。
    before: [kubectl cordon upstairs club-room]
    pending: wang-wu
    cases:
      - before:
          - nodes:
              wang-0: {labels: {teacher: wang, floor: 0}}
              wang-1: {labels: {teacher: wang, floor: 1}}
              wang-2: {labels: {teacher: wang, floor: 2}}
              wang-3: {labels: {teacher: wang, floor: 3}}
              wang-5: {labels: {teacher: wang, floor: 5}}
              wang-9: {labels: {teacher: wang, floor: 9}}
              wang-hut: {labels: {teacher: wang}}
              li-1: {labels: {teacher: li, floor: 1}}
              li-4: {labels: {teacher: li, floor: 4}}
              chen-4: {labels: {teacher: chen, floor: 4}}
              hall-4: {labels: {floor: 4}}
              studio: {labels: {$thing.key: old}}
              club-4: {labels: {teacher: li, floor: 4, $thing.key: "yes"}}
              zhao-5: {labels: {teacher: zhao, floor: 5, $thing.key: "yes"}}
              wang-club: {labels: {teacher: wang, floor: $floor, $thing.key: "yes"}}
        could_use: wang-wu
        on: ["teacher=wang,floor>$floor", "$thing.key in (yes, old)"]

hints:
  - en: As it stands, one room has to pass all three expressions. Click Wang Wu to see which each room fails.
    zh: 照现在的写法，一间教室得同时满足三个表达式。点一下王五，看看每间教室卡在哪一条。
  - en: Two kinds of room would do, so he needs two terms. A term starts with `- matchExpressions:`.
    zh: 两种教室都行，就要两项条件。每一项都以 `- matchExpressions:` 开头。

solution:
  replace:
    "    - key: $thing.key": |-
      - matchExpressions:
                    - key: $thing.key
mistakes:
  three-terms:
    answer:
      from: solution
      replace:
        "    - key: floor": |-
          - matchExpressions:
                        - key: floor
    say:
      en: Now any one expression is enough. "Teacher Wang" and "above floor $floor" describe one room, so they share a term.
      zh: 现在满足任何一个表达式就够了。“王老师”和“$floor 楼以上”说的是同一间教室，要写在同一项里。
  drops-a-demand:
    answer: {replace: {"- key: $thing.key": "", "operator: Exists": ""}}
    say:
      en: He has a seat, but a room with a $thing.key no longer counts. Keep that, in a term of its own.
      zh: 座位是有了，可有$thing.zh的教室不算数了。把这个要求留下，单独写成一项。
why:
  en: In `nodeSelectorTerms`, two terms are two chances. The first still needs both of its expressions; the second needs only the $thing.key.
  zh: 在 `nodeSelectorTerms` 里，两项条件就是两次机会。第一项仍要同时满足两个表达式，第二项只要有$thing.zh就行。
