format: 1
type: multiple
title:
  en: Who gives up a seat?
  zh: 谁来让座？
text:
  en: |
    Four students request 1 CPU each, and fill the only room. A pod of priority 250 arrives, requesting 2 CPUs. Tick
    everyone who is preempted.
  zh: 四名学生各请求 1 个 CPU，把唯一的教室坐满了。这时来了一个优先级 250、请求 2 个 CPU 的 Pod。谁会被抢占？

variants:
  a, b, c, d: [li-si, wang-wu, zhang-san, xiao-ming]

nodes:
  room-1: {}
cluster: |
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: low}
  value: 50
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: middle}
  value: 100
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: high}
  value: 200
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: visitor}
  value: 250
pods:
  $a: {node: room-1, cpu: 1}
  $b: {node: room-1, cpu: 1, spec: {priorityClassName: low}}
  $c: {node: room-1, cpu: 1, spec: {priorityClassName: middle}}
  $d: {node: room-1, cpu: 1, spec: {priorityClassName: high}}
proof:
  - after: [{pods: {visitor: {cpu: 2, spec: {priorityClassName: visitor}}}}]
    preempted: [$a, $b]
    count: 2
    also: [{stays: [$c, $d]}]

options:
  - right:
      en: "`$a`, with no priority class"
      zh: "`$a`：没有优先级类"
  - right:
      en: "`$b`, priority 50"
      zh: "`$b`：优先级 50"
  - wrong:
      en: "`$c`, priority 100"
      zh: "`$c`：优先级 100"
    why:
      en: Two lower pods free enough space.
      zh: 两个更低的 Pod 让出来就够了。
  - wrong:
      en: "`$d`, priority 200"
      zh: "`$d`：优先级 200"
    why:
      en: Being lower is not enough. The most important are spared first.
      zh: 不是更低就一定得走，越重要的越先被留下。
why:
  en: Preemption takes only as many as it needs, starting with the lowest priority. No priority class means 0.
  zh: 抢占从最低的开始，够用就停。没有优先级类就是 0。
