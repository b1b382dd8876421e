format: 1
type: predict
title:
  en: Is the socket free?
  zh: 插座空着吗？
text:
  en: |
    Li Si, in `$roomy`, has `containerPort: 80` and `hostPort: $port`. Xiao Ming, in `$crowded`, has only
    `containerPort: $port`. Both rooms have desk space for Xiao Hong. Where does she go?
  zh: |
    `$roomy` 里的李四写了 `containerPort: 80` 和 `hostPort: $port`。`$crowded` 里的小明只写了 `containerPort: $port`。两间教室的桌面都够小红用。她会去哪儿？

variants:
  roomy, crowded: [room-1, room-2]
  port: [8080, 9000]

nodes:
  $roomy: {}
  $crowded: {}
pods:
  li-si:
    node: $roomy
    spec: {containers: [{name: student, image: nginx, ports: [{containerPort: 80, hostPort: $port}]}]}
  xiao-ming:
    node: $crowded
    spec:
      containers: [{name: student, image: nginx, ports: [{containerPort: $port}], resources: {requests: {cpu: 3}}}]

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
          ports:
            - containerPort: 3000
              hostPort: $port

pod: xiao-hong
expect: $crowded
mistakes:
  $roomy:
    en: Their container ports differ, but they want the same port of the node.
    zh: 两人的容器端口不同，要的却是节点上的同一个端口。
  Pending:
    en: A `containerPort` alone takes nothing from the node.
    zh: 光写 `containerPort`，并不占节点的端口。
hints:
  - en: Compare only the `hostPort` numbers.
    zh: 只比较 `hostPort`。
why:
  en: |
    Only host ports clash. It follows that a Deployment with a `hostPort` can run at most one replica on each node.
  zh: 会冲突的只有主机端口。由此可知，带 `hostPort` 的 Deployment 在每个节点上最多只能跑一个副本。
