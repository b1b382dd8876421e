format: 1
type: predict
title: {en: "Whose rule is it?", zh: 这是谁的规矩？}
text:
  en: |
    Zhang San is already seated, with a hard rule: never on the same **floor** as a pod labelled `app=wang-wu`.

    Now Wang Wu arrives. His own form has no rule at all. Where does he end up?
  zh: |
    张三已经坐下了，他有一条硬性规则：绝不和带 `app=wang-wu` 标签的 Pod 在同一**层楼**。

    现在王五来了，他自己的表上什么规则也没有。他最后会在哪儿？

variants:
  his, next, far: [room-1, room-2, room-3]

nodes:
  $his: {labels: {floor: 1}}
  $next: {labels: {floor: 1}}
  $far: {labels: {floor: 2}}
pods:
  li-si: {node: $far, cpu: 2, memory: 4Gi}
  zhang-san:
    node: $his
    cpu: 1
    memory: 2Gi
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels: {app: wang-wu}
              topologyKey: floor

files:
  wang-wu.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: wang-wu
      labels:
        app: wang-wu
    spec:
      containers:
        - name: student
          image: nginx

pod: wang-wu
expect: $far
mistakes:
  $next:
    en: |
      It is the emptiest, and Wang Wu has no objection. But that would break Zhang San's rule, which covers the whole
      floor.
    zh: 这间最空，王五自己也没意见。可这样就违反了张三的规则，那条规则管的是一整层。
  Pending: {en: Zhang San's rule covers only his own floor., zh: 张三的规则只管他自己那一层。}

hints:
  - en: Before it seats a newcomer, the scheduler also reads the hard anti-affinity of everyone who is seated.
    zh: 安排新人之前，调度器还会看一遍已入座的人的硬性反亲和性。
why:
  en: |
    Hard anti-affinity works **both ways**. This is called *symmetry*, and it means that a pod can be turned away by a
    rule that is nowhere in its own YAML.
  zh: 硬性反亲和性是**双向**生效的，这叫对称性。也就是说，挡住一个 Pod 的规则，可能根本不在它自己的 YAML 里。
