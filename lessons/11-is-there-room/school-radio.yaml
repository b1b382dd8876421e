format: 1
type: yaml
title:
  en: The school radio
  zh: 校园广播站
text:
  en: |
    The radio has three presenters and two rooms, so one is in the corridor. It wants to use a Service in place of
    `hostPort`, but Kubernetes refuses `service.yaml`.

    Get the Service accepted, and seat all three. Any free `nodePort` will do.
  zh: |
    广播站有三名播音员，教室却只有两间，于是一个人站在走廊里。广播站想用 Service 代替 `hostPort`，可 `service.yaml` 又被 Kubernetes 拒绝了。

    请让 Service 建得起来，三个人也都坐下。`nodePort` 用哪个都行，只要没人占。

variants:
  taken: [30080, 30100]

nodes:
  room-1: {}
  room-2: {}
cluster: |
  apiVersion: v1
  kind: Service
  metadata: {name: library}
  spec:
    type: NodePort
    selector: {app: library}
    ports: [{port: 80, nodePort: $taken}]

files:
  radio.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: radio
    spec:
      replicas: 3
      selector:
        matchLabels:
          app: radio
      template:
        metadata:
          labels:
            app: radio
        spec:
          containers:
            - name: student
              image: nginx
              ports:
                - containerPort: 80
                  hostPort: 8080
  service.yaml: |
    apiVersion: v1
    kind: Service
    metadata:
      name: radio
    spec:
      type: NodePort
      selector:
        app: radio
      ports:
        - port: 80
          nodePort: $taken
may: [ports, settings]

goals:
  - say:
      en: All three presenters run, behind the `NodePort` Service `radio`, which selects `app=radio` and sends to port 80.
      zh: 三名播音员都在运行，由 `NodePort` 类型的 Service `radio` 通过 `app=radio` 选中，流量转到 80 端口。
    runs: radio
    count: 3
    also:
      - {object: Service/radio, field: spec.type, is: NodePort}
      - {object: Service/radio, field: spec.selector.app, is: radio}
      - {object: Service/radio, field: spec.ports.0.targetPort, is: 80}
hints:
  - en: There are two clashes. One is between the replicas; the other is with the library's Service.
    zh: 冲突有两处：一处在副本之间，另一处是和图书馆的 Service。
  - en: The pods no longer need a port of the node. Leave out `nodePort`, and Kubernetes picks a free one.
    zh: Pod 已经不需要节点的端口了。不写 `nodePort`，Kubernetes 会自己挑一个空闲的。

solution:
  replace: {"\n              hostPort: 8080": "", $taken: "30200"}
also_right:
  - replace: {"hostPort: 8080": "", "nodePort: $taken": ""}
mistakes:
  still-plugged-in:
    answer: {replace: {$taken: "30200"}}
    say:
      en: The Service exists now, but each presenter still wants the same socket.
      zh: Service 建好了，可每名播音员还在抢同一个插座。
why:
  en: |
    A `hostPort` clash leaves a pod Pending. A `nodePort` clash never reaches the scheduler. The Service is refused,
    and the pods run with no way in.
  zh: "`hostPort` 冲突会让 Pod 变成 Pending。`nodePort` 冲突根本到不了调度器：Service 被拒绝，Pod 照常运行，只是外面进不来。"
