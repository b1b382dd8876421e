format: 1
type: yaml
title:
  en: Equal shares
  zh: 平分
text:
  en: |
    The room has 4 CPUs, of which Li Si has requested 1. Give each of the $size.n replicas the largest CPU
    request with which they all fit.
  zh: 教室有 4 个 CPU，李四请求了其中 1 个。在 $size.n 个副本都坐得下的前提下，给每个副本尽可能大的 CPU 请求。

variants:
  size: [{n: 4, each: 750m}, {n: 5, each: 600m}, {n: 2, each: 1500m}]

nodes:
  room-1: {}
pods:
  li-si: {node: room-1, cpu: 1}

files:
  class.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: class
    spec:
      replicas: $size.n
      selector:
        matchLabels:
          app: class
      template:
        metadata:
          labels:
            app: class
        spec:
          containers:
            - name: student
              image: nginx
              # ...
may: [requests]

goals:
  - say:
      en: All $size.n run, and no CPU is left unrequested.
      zh: $size.n 个全部运行，CPU 一点不剩。
    runs: class
    count: $size.n
    also: [{requests: class, cpu: $size.each}]

solution:
  fill: |
    resources:
      requests:
        cpu: $size.each
why:
  en: Three CPUs are free, which is `$size.each` each.
  zh: 空闲的有 3 个 CPU，每人正好 `$size.each`。
