format: 1
type: predict
title: {en: The room is closed, zh: 教室关着门}
text:
  en: |
    `$closed` is cordoned, and has a `NoSchedule` taint as well. `$open` is open and empty. Where does Wang Wu end up?
  zh: "`$closed` 已经封锁（也就是关了门），还带着一个 `NoSchedule` 污点。`$open` 开着门，空无一人。王五最后会在哪儿？"

variants:
  closed, open: [room-2, room-1]

nodes:
  $closed: {cordoned: true, taints: paint=wet:NoSchedule}
  $open: {}

files:
  wang-wu.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: wang-wu
    spec:
      containers:
        - name: student
          image: nginx
      nodeName: $closed

pod: wang-wu
expect: $closed
mistakes:
  $open:
    en: The scheduler would have sent him there. But his form has a node already, and nobody changes it.
    zh: 换了调度器，是会让他去那间。可他的表上已经有节点了，没人会去改。
  Pending:
    en: With a `nodeSelector` he would wait. But who reads those two notices, and does Wang Wu ever meet them?
    zh: 用 `nodeSelector` 的话，他的确得等。可那两张告示是给谁看的？王五经过它了吗？

hints:
  - en: A cordon and a `NoSchedule` taint work through the scheduler's filters.
    zh: 封锁和 `NoSchedule` 污点，都是靠调度器的过滤起作用的。
why:
  en: He walks straight in. Both notices are for the scheduler, and it never saw him.
  zh: 油漆还没干，他就径直走了进去。两张告示都归调度器看，而他压根没经过调度器。
