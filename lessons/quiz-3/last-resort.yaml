format: 1
type: decider
title:
  en: Why the crowded room?
  zh: 为什么是挤的那间？
text:
  en: Xiao Gang gets a bed in `$busy`, although `$empty` has nobody in it. Which filter or score decides that?
  zh: "`$empty` 一个人也没有，小刚却住进了 `$busy`。这是哪一道过滤或哪一项打分决定的？"

variants:
  busy, empty: [dorm-1, dorm-2]

nodes:
  $busy: {labels: {wing: east}}
  $empty: {labels: {wing: east}, taints: "damp=yes:PreferNoSchedule"}
pods:
  li-si: {node: $busy, cpu: 2, memory: 4Gi}

files:
  xiao-gang.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: xiao-gang
    spec:
      containers:
        - name: student
          image: nginx
      nodeSelector:
        wing: east

pod: xiao-gang

options: [TaintToleration, NodeAffinity, NodeResourcesFit, NodeUnschedulable]
expect: TaintToleration
why:
  en: |
    Both rooms pass the filters. The untolerated `PreferNoSchedule` taint costs the empty room more than its space
    earns.
  zh: 两间都通过了过滤。空宿舍因为那个没被容忍的 `PreferNoSchedule` 污点丢的分，比它靠宽敞挣的分多。
