format: 1
type: predict
title:
  en: An important arrival
  zh: 来了个重要人物
text:
  en: |
    Each room has 4 CPUs. Li Si (priority 0) has requested 3 in Teacher Wang's room, and Wang Wu (priority 0) has 2 in
    the other. Xiao Hong has priority 1000. Where does she end up?
  zh: 每间教室有 4 个 CPU。王老师的教室里，李四（优先级 0）请求了 3 个；另一间里，王五（优先级 0）请求了 2 个。小红的优先级是 1000。她最后会在哪儿？

variants:
  hers, other: [room-1, room-2]

nodes:
  $hers: {labels: {teacher: wang}}
  $other: {labels: {teacher: li}}
cluster: |
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: exam}
  value: 1000
pods:
  li-si: {node: $hers, cpu: 3}
  wang-wu: {node: $other, cpu: 2}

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
          resources:
            requests:
              cpu: 2
      priorityClassName: exam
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

pod: xiao-hong
expect: $other
why:
  en: One room fits as it is, so preemption is never tried. Nobody is preempted for the sake of a preference.
  zh: 有一间教室直接就坐得下，所以根本不会尝试抢占。没有谁会为了一条偏好被抢占。
