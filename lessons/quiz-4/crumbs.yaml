format: 1
type: predict
title:
  en: A little space everywhere
  zh: 处处都剩一点
text:
  en: |
    Each room has 4 CPUs and 8Gi. Li Si has requested 3 CPUs and 1Gi, and Wang Wu 1 CPU and 7Gi. Where does Xiao Hong
    end up?
  zh: 每间教室有 4 个 CPU、8Gi 内存。李四请求了 3 个 CPU 和 1Gi，王五请求了 1 个 CPU 和 7Gi。小红最后会在哪儿？

variants:
  one, two: [room-1, room-2]
  cpu: [1500m, 2000m]

nodes:
  $one: {}
  $two: {}
pods:
  li-si: {node: $one, cpu: 3, memory: 1Gi}
  wang-wu: {node: $two, cpu: 1, memory: 7Gi}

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
              cpu: $cpu
              memory: 2Gi

pod: xiao-hong
expect: Pending
why:
  en: |
    One room lacks the CPU and the other the memory. A pod needs all of its requests on one node; the cluster's total
    is no help.
  zh: 一间缺 CPU，另一间缺内存。Pod 的所有请求必须在同一个节点上满足，集群总量再多也没用。
