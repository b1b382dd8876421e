format: 1
type: predict
title:
  en: Packing has its limits
  zh: 挤也有个限度
text:
  en: |
    The profile `winter` scores with `MostAllocated`. Each room has 4 CPUs and 8Gi. Xiao Ming has requested 3500m and
    7Gi, and Wang Wu 2 CPUs and 4Gi. Where does Li Si go?
  zh: 配置方案 `winter` 用 `MostAllocated` 打分。每间教室有 4 个 CPU、8Gi 内存。小明请求了 3500m 和 7Gi，王五请求了 2 个 CPU 和 4Gi。李四会去哪儿？

variants:
  full, half, empty: [room-1, room-2, room-3]

nodes:
  $full: {}
  $half: {}
  $empty: {}
pods:
  xiao-ming: {node: $full, cpu: 3500m, memory: 7Gi}
  wang-wu: {node: $half, cpu: 2, memory: 4Gi}
scheduler: |
  apiVersion: kubescheduler.config.k8s.io/v1
  kind: KubeSchedulerConfiguration
  profiles:
    - schedulerName: default-scheduler
    - schedulerName: winter
      pluginConfig:
        - name: NodeResourcesFit
          args:
            scoringStrategy:
              type: MostAllocated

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
          resources:
            requests:
              cpu: 1
              memory: 2Gi
      schedulerName: winter

pod: li-si
expect: $half
why:
  en: The fullest room is filtered out before any scoring. Of the two that are left, the fuller wins.
  zh: 最满的那间在打分之前就被过滤掉了。剩下两间里，更满的胜出。
