format: 1
type: decider
title: {en: His first choice loses, zh: 心愿落了空}
text:
  en: |
    Li Si likes Teacher Wang a little more than Teacher Li. There is space for him in both rooms, yet he gets Teacher
    Li. Which score decides it?
  zh: 比起李老师，李四稍微更喜欢王老师一点。两间教室都坐得下他，他却被分给了李老师。是哪一项打分决定的？

variants:
  hers, other: [room-1, room-2]

nodes:
  $hers: {labels: {teacher: wang}}
  $other: {labels: {teacher: li}}
pods:
  zhang-san: {node: $hers, cpu: 3, memory: 6Gi}

files:
  li-si.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: li-si
    spec:
      containers:
        - name: student
          image: nginx
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              preference:
                matchExpressions:
                  - key: teacher
                    operator: In
                    values:
                      - wang
            - weight: 90
              preference:
                matchExpressions:
                  - key: teacher
                    operator: In
                    values:
                      - li

pod: li-si

options: [NodeAffinity, NodeResourcesFit, PodTopologySpread]
expect: NodeResourcesFit
proof:
  - {runs: li-si, on: $other}

hints:
  - en: His wishes favour `$hers`, so it is not those. What is better about `$other`?
    zh: 他的心愿偏向 `$hers`，所以不是心愿。`$other` 好在哪儿？
why:
  en: |
    His wishes put `$hers` ahead by (100 − 90) × 2 = 20 points. But it is three-quarters full, and that costs it far
    more. Even a weight of 100 is no promise.
  zh: 心愿让 `$hers` 领先 (100 − 90) × 2 = 20 分。可它已经占了四分之三，为此丢的分要多得多。权重写到 100，也不是保证。
