format: 1
type: predict
title:
  en: Three wishes
  zh: 三个心愿
text:
  en: All the rooms are empty. Where does Li Si end up?
  zh: 教室全都空着。李四最后会在哪儿？

variants:
  best, sunny, ground: [room-1, room-2, room-3]

nodes:
  $best: {labels: {teacher: wang, sunny: "yes"}, taints: "wet=paint:NoSchedule"}
  $sunny: {labels: {sunny: "yes", floor: "1"}}
  $ground: {labels: {teacher: wang}}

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
            - weight: 60
              preference:
                matchExpressions:
                  - key: teacher
                    operator: In
                    values:
                      - wang
            - weight: 50
              preference:
                matchExpressions:
                  - key: sunny
                    operator: Exists
            - weight: 40
              preference:
                matchExpressions:
                  - key: floor
                    operator: Lt
                    values:
                      - "2"

pod: li-si
expect: $sunny
why:
  en: The room worth 110 is filtered out by its taint. Of the others, 50 + 40 beats 60.
  zh: 值 110 的那间被污点过滤掉了。剩下两间里，50 + 40 胜过 60。
