format: 1
type: multiple
title: {en: Freeing a stuck rollout, zh: 怎样解开僵局}
text:
  en: |
    `web` has two replicas on two nodes, with required anti-affinity to itself by hostname, and the default strategy. Its
    rollout of a new image is stuck. Tick each change that, on its own, lets the rollout finish.
  zh: "`web` 的两个副本分别在两个节点上，按主机名对自己有硬性反亲和性，更新策略是默认的。换了新镜像后，滚动更新卡住了。哪些办法单独使用就能让更新走完？全部勾选。"

nodes:
  node-a: {}
  node-b: {}
pods:
  web:
    replicas: 2
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels: {app: web}
              topologyKey: kubernetes.io/hostname
setup:
  - kubectl set image deployment/web *=nginx:1.29
proof:
  - say:
      en: A third node
      zh: 增加第三个节点
    after: [{nodes: {node-c: {}}}]
    rolled_out: web
    image: nginx:1.29
  - say: "`maxUnavailable: 1`"
    after:
      - kubectl patch deployment web -p '{"spec":{"strategy":{"rollingUpdate":{"maxUnavailable":1}}}}'
    rolled_out: web
    image: nginx:1.29
  - say: "`maxSurge: 2`"
    after:
      - kubectl patch deployment web -p '{"spec":{"strategy":{"rollingUpdate":{"maxSurge":2}}}}'
    pending: web
    count: 2
  - say:
      en: More CPU
      zh: 增加 CPU
    after: [{nodes: {node-a: {cpu: 16}, node-b: {cpu: 16}}}]
    pending: web
    count: 1
  - say:
      en: After 15 minutes
      zh: 15 分钟之后
    after: [{wait: 900}]
    pending: web
    count: 1

options:
  - right: {en: Add a third node., zh: 增加第三个节点。}
  - right: {en: Set `maxUnavailable` to 1., zh: 把 `maxUnavailable` 设为 1。}
  - wrong: {en: Set `maxSurge` to 2., zh: 把 `maxSurge` 设为 2。}
    why: {en: A second new pod would only wait beside the first., zh: 再来一个新 Pod，也只是陪着第一个等。}
  - wrong: {en: Give both nodes more CPU., zh: 给两个节点都加 CPU。}
    why: {en: Space is not what the new pod lacks., zh: 新 Pod 缺的不是资源。}
  - wrong: {en: Wait 15 minutes., zh: 等上一刻钟。}
    why: {en: A hard rule does not soften with time., zh: 硬性规则不会随着时间变软。}
why:
  en: The new pod needs a node without an old one. Either supply one, or let an old pod leave first.
  zh: 新 Pod 需要一个没有旧 Pod 的节点：要么添一个，要么让一个旧 Pod 先走。
