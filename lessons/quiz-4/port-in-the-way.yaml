format: 1
type: decider
title:
  en: Three suspects
  zh: 三个嫌疑人
text:
  en: |
    Every room has a class helper with `hostPort: $port`, and Xiao Ming has requested 3 of the 4 CPUs in `$room`. Which
    filter keeps Li Si out of `$room`?
  zh: "每间教室都有一名带 `hostPort: $port` 的班级助手；`$room` 的 4 个 CPU 被小明请求了 3 个。是哪道过滤把李四挡在 `$room` 之外？"

variants:
  room, other: [room-1, room-2]
  port: [9100, 8125]

nodes:
  $room: {taints: "draughty=yes:PreferNoSchedule"}
  $other: {}
cluster: |
  apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    name: helper
  spec:
    selector:
      matchLabels: {app: helper}
    template:
      metadata:
        labels: {app: helper}
      spec:
        containers:
          - name: student
            image: nginx
            ports: [{containerPort: 80, hostPort: $port}]
pods:
  xiao-ming: {node: $room, cpu: 3}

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
          ports:
            - containerPort: 3000
              hostPort: $port
          resources:
            requests:
              cpu: 1
            limits:
              cpu: 2

pod: li-si
node: $room

options: [NodePorts, NodeResourcesFit, TaintToleration, NodeAffinity]
expect: NodePorts
why:
  en: |
    His request fits exactly, and the taint is only a preference. But a DaemonSet with a host port holds it on every
    node.
  zh: 他的请求刚好放得下，那个污点也只是偏好。可带主机端口的 DaemonSet，在每个节点上都占着这个端口。
