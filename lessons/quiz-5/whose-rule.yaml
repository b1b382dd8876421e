format: 1
type: choice
title:
  en: But I have no rules!
  zh: 可我什么规则都没写！
text:
  en: |
    A pod with no selector, affinity or tolerations is Pending. Where is the rule that keeps it off the two untainted
    nodes?

    ```text
    0/3 nodes are available: 1 node(s) had untolerated taint(s),
    2 node(s) didn't satisfy existing pods anti-affinity rules.
    ```
  zh: |
    一个没写选择器、亲和性和容忍度的 Pod 处于 Pending。把它挡在那两个无污点节点之外的规则，写在哪儿？

    ```text
    0/3 nodes are available: 1 node(s) had untolerated taint(s),
    2 node(s) didn't satisfy existing pods anti-affinity rules.
    ```

options:
  - right:
      en: In running pods, which select its labels
      zh: 在运行中的 Pod 里，它们的规则选中了这个 Pod 的标签
  - wrong:
      en: In the two nodes, whose labels name this pod
      zh: 在那两个节点上，它们的标签点了这个 Pod 的名
    why:
      en: A label on a node refuses nobody.
      zh: 节点上的标签不会拒绝任何人。
  - wrong:
      en: In the scheduler, which keeps replicas apart by default
      zh: 在调度器里，它默认会把副本分开
    why:
      en: The default spreading is a score, and never leaves a pod Pending.
      zh: 默认的分散只是打分，不会让 Pod 变成 Pending。
  - wrong:
      en: In other Pending pods, which are ahead in the queue
      zh: 在排得更靠前的其他 Pending Pod 里
    why:
      en: Only pods that have a node count.
      zh: 只有已经有节点的 Pod 才算数。
why:
  en: |
    Required anti-affinity works both ways. "Existing pods" tells you to read the neighbours' YAML, not the patient's.
  zh: 硬性反亲和性是双向的。看到 existing pods，就该去读邻居的 YAML，而不是病人自己的。
