format: 1
type: multiple
title:
  en: What would cure it?
  zh: 怎样才治得好？
text:
  en: |
    Three replicas must be in different rooms, and each requests 1 CPU. Two run, and the third is Pending. Tick each
    change that would, by itself, let it run.
  zh: 三个副本必须各在一间教室，每个请求 1 个 CPU。现在两个在运行，第三个 Pending。哪些改动单独一项就能让它运行？

nodes:
  room-1: {}
  room-2: {}
  room-3: {cordoned: true}
pods:
  choir:
    replicas: 3
    cpu: 1
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - {labelSelector: {matchLabels: {app: choir}}, topologyKey: kubernetes.io/hostname}
proof:
  - say: {en: Uncordon `room-3`, zh: 解除 `room-3` 的封锁}
    after: [kubectl uncordon room-3]
    runs: choir
    count: 3
  - say: {en: Add a node with 1 CPU, zh: 添加一个有 1 个 CPU 的节点}
    after: [{nodes: {room-4: {cpu: 1}}}]
    runs: choir
    count: 3
  - say: {en: Double the CPU of `room-1`, zh: 把 `room-1` 的 CPU 加倍}
    after: [{nodes: {room-1: {cpu: 8}}}]
    pending: choir
    count: 1

options:
  - right:
      en: Uncordon `room-3`
      zh: 解除 `room-3` 的封锁
  - right:
      en: Add an ordinary node with just 1 CPU
      zh: 添加一个只有 1 个 CPU 的普通节点
  - wrong:
      en: Double the CPU of `room-1`
      zh: 把 `room-1` 的 CPU 加倍
    why:
      en: It has space already. What it also has is another replica.
      zh: 它本来就有空位，问题是里面已经有一个副本了。
  - wrong:
      en: Delete the Pending pod, so that it is made again
      zh: 删掉 Pending 的 Pod，让它重建
    why:
      en: The new pod has the same rules and meets the same nodes.
      zh: 新 Pod 的规则没变，面对的节点也没变。
why:
  en: It needs one more open node without a replica. An exact fit will do.
  zh: 它需要的是再多一个开着、又没有副本的节点。刚好放得下就行。
