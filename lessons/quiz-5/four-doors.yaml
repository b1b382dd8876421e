format: 1
type: predict
title:
  en: Four doors
  zh: 四扇门
text:
  en: Each room has 4 CPUs, and Xiao Ming has requested 3. Read Zhang San's form. Where does he end up?
  zh: 每间教室有 4 个 CPU，小明请求了 3 个。读一读张三的报名表，他最后会在哪儿？

variants:
  full, wet, noisy, other: [room-1, room-2, room-3, room-4]

nodes:
  $full: {labels: {teacher: wang}}
  $wet: {labels: {teacher: wang}, taints: "wet=paint:NoSchedule"}
  $noisy: {taints: "noisy=drums:NoSchedule"}
  $other: {labels: {teacher: li}}
pods:
  xiao-ming: {node: $full, cpu: 3}

files:
  zhang-san.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: zhang-san
    spec:
      containers:
        - name: student
          image: nginx
          resources:
            requests:
              cpu: 1500m
      tolerations:
        - key: noisy
          operator: Exists
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - key: teacher
                    operator: NotIn
                    values:
                      - li

pod: zhang-san
expect: $noisy
why:
  en: |
    One room is too full, one has a taint that he does not tolerate, and one has Teacher Li. A room with no `teacher`
    label passes `NotIn`.
  zh: 一间太满，一间有他不容忍的污点，一间是李老师的。没有 `teacher` 标签的教室，能通过 `NotIn`。
