format: 1
type: choice
title:
  en: No answer from dorm-1
  zh: dorm-1 失联了
text:
  en: |
    The only replica of `choir` runs on `dorm-1`, and its YAML has no tolerations. The node loses power, and
    Kubernetes marks it unreachable. When does a replacement start on `dorm-2`?
  zh: "`choir` 唯一的副本在 `dorm-1` 上，它的 YAML 里没写任何容忍度。这个节点突然断电，被 Kubernetes 标记为失联。替补的 Pod 什么时候才会在 `dorm-2` 上启动？"

nodes:
  dorm-1: {}
  dorm-2: {}
pods:
  xiao-ming: {node: dorm-2, cpu: 2, memory: 4Gi}
  choir: {replicas: 1}
proof:
  - say:
      en: After 300 seconds
      zh: 300 秒之后
    after:
      - |
        kubectl patch node dorm-1 --subresource=status -p '{"status":{"conditions":[{"type":"Ready","status":"Unknown"}]}}'
      - wait: 300
    runs: choir
    on: dorm-2
    count: 1
  - say:
      en: After 299 seconds
      zh: 299 秒之后
    after:
      - |
        kubectl patch node dorm-1 --subresource=status -p '{"status":{"conditions":[{"type":"Ready","status":"Unknown"}]}}'
      - wait: 299
    runs: choir
    on: dorm-1

options:
  - right:
      en: After five minutes.
      zh: 五分钟之后。
  - wrong:
      en: Straight away.
      zh: 立刻。
    why:
      en: The YAML has no tolerations, but Kubernetes added two when it made the pod.
      zh: YAML 里是没写容忍度，但 Kubernetes 创建 Pod 时替它加了两条。
  - wrong:
      en: After an hour.
      zh: 一小时之后。
    why:
      en: The hour was Li Si's own choice. The default is shorter.
      zh: 一小时是李四自己写的，默认值要短一些。
  - wrong:
      en: Only if you delete the pod.
      zh: 除非你手动删掉 Pod。
    why:
      en: The taint's effect is `NoExecute`, so the eviction comes by itself.
      zh: 这个污点的效果是 `NoExecute`，驱逐会自动发生。
hints:
  - en: What is every pod given, unless it says otherwise?
    zh: 只要没有另作声明，每个 Pod 都会自动得到什么？
why:
  en: |
    The 300 seconds let a brief network fault pass with no eviction. The price is five minutes with no choir. To
    recover sooner, write a shorter toleration, or run more replicas. (The `patch` command below only simulates
    the power cut. You do not need to learn it.)
  zh: 有了这 300 秒，网络抖一下就不至于兴师动众，代价是合唱团要哑五分钟。想恢复得快些，就自己写一条更短的容忍度，或者多跑几个副本。（下面的 `patch` 命令只是用来模拟断电，不必记住。）
