format: 1
type: yaml
title:
  en: An out-of-date pass
  zh: 过期的准考证
text:
  en: |
    Li Si, reading comics at priority $rank.low, fills the only room. Xiao Hong's pass was copied from an old article,
    and Kubernetes refuses it.

    Get her the seat. Her priority must be above Li Si's, but below that of the PriorityClass `first-aid`, which is
    $rank.high.
  zh: |
    唯一的教室被看漫画的李四占满了，他的优先级是 $rank.low。小红的准考证是照着一篇老文章抄的，被 Kubernetes 拒绝了。

    请帮她坐进去。她的优先级要高过李四，但要低于急救用的 `first-aid` 类，它的数值是 $rank.high。

variants:
  rank: [{low: 100, mid: 500, high: 900}, {low: 2000, mid: 3000, high: 5000}]

nodes:
  room-1: {cpu: 2}
cluster: |
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: comics}
  value: $rank.low
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: first-aid}
  value: $rank.high
pods:
  li-si: {node: room-1, cpu: 2, spec: {priorityClassName: comics}}

files:
  exam.yaml: |
    apiVersion: scheduling.k8s.io/v1alpha1
    kind: PriorityClass
    metadata:
      name: exam
    value: 1000000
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
              cpu: 2
      # ...
may: [priority, settings]

goals:
  - say:
      en: Xiao Hong takes Li Si's seat.
      zh: 小红抢占李四的座位。
    preempted: li-si
    by: xiao-hong
  - say:
      en: If Wang Wu then needs the room for first aid, Xiao Hong gives way.
      zh: 如果随后王五要用教室做急救，小红会让出来。
    after: [{pods: {wang-wu: {cpu: 2, spec: {priorityClassName: first-aid}}}}]
    preempted: xiao-hong
    by: wang-wu
    also: [{preempted: li-si}]
hints:
  - en: The `apiVersion` of a PriorityClass is now `scheduling.k8s.io/v1`. Her pod must also have a `priorityClassName`.
    zh: 优先级类现在的 `apiVersion` 是 `scheduling.k8s.io/v1`。她的 Pod 还得写上 `priorityClassName`。
  - en: Her `value` has to lie between the other two.
    zh: 她的 `value` 要介于另外两个之间。

solution:
  fill: "priorityClassName: exam"
  replace: {v1alpha1: v1, "1000000": "$rank.mid"}
mistakes:
  never-shown:
    answer: {replace: {v1alpha1: v1}}
    say:
      en: She does not outrank Li Si. A PriorityClass does nothing until the pod names it, and its value must be above his.
      zh: 她还没高过李四。Pod 不写上类名，优先级类就不起作用；数值也得比他的高。
  too-high:
    answer: {fill: "priorityClassName: exam", replace: {v1alpha1: v1}}
    say:
      en: She has the seat, but now she would not give it up even for first aid. Lower the value.
      zh: 座位是有了，可现在连急救都要不回来。把数值调低。
why:
  en: |
    Only the order of the numbers matters. One point more is enough to preempt, and a million adds nothing.
    (`v1alpha1` was removed years ago.)
  zh: 数值只看谁高谁低：高一分就能抢占，高一百万也没有额外的好处。（`v1alpha1` 多年前就已移除。）
