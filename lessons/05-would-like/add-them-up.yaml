format: 1
type: predict
title: {en: "One big wish, two small ones", zh: 一个大心愿，两个小心愿}
text:
  en: The rooms are all empty, and all the same size. Which one gets Xiao Hong?
  zh: 三间教室一样大，也都空着。小红会去哪间？

variants:
  big, two, one: [room-1, room-2, room-3]

nodes:
  $big: {labels: {teacher: wang, building: west}}
  $two: {labels: {teacher: li, music: piano, building: east}}
  $one: {labels: {teacher: zhao, music: piano, building: west}}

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
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 50
              preference:
                matchExpressions:
                  - key: teacher
                    operator: In
                    values:
                      - wang
            - weight: 40
              preference:
                matchExpressions:
                  - key: music
                    operator: In
                    values:
                      - piano
            - weight: 30
              preference:
                matchExpressions:
                  - key: building
                    operator: In
                    values:
                      - east

pod: xiao-hong
expect: $two
mistakes:
  $big:
    en: That meets her biggest wish, for 50. But weights are not an order to try things in. Add them up for each room.
    zh: 这间满足了她最大的心愿，得 50。可权重不是先后顺序，要按教室分别加起来。
  $one:
    en: The piano earns 40. Another room has a piano, and something more.
    zh: 钢琴得 40。另有一间也有钢琴，还多占一样。

hints:
  - en: Work out a sum for each door.
    zh: 给每扇门算一个总和。
why:
  en: "`$two` earns 40 + 30 = 70, `$big` 50, and `$one` 40. Two small wishes can outweigh a big one."
  zh: "`$two` 得 40 + 30 = 70，`$big` 得 50，`$one` 得 40。两个小心愿加起来，可以压过一个大的。"
