format: 1
type: choice
title:
  en: Notes from an older clinic
  zh: 一份老病历
text:
  en: |
    Older clusters named the taint in the message. Kubernetes 1.34.3 says only `had untolerated taint(s)`. Here is an old one,
    for a web server with `nodeSelector: {env: test}`. Only one node has that label. It is a *worker*: a node outside
    the control plane.

    ```text
    0/4 nodes are available:
    1 node(s) didn't match Pod's node affinity/selector,
    1 node(s) had taint {$key: true}, that the pod didn't tolerate,
    2 node(s) had taint {node-role.kubernetes.io/master: }, that the pod didn't tolerate.
    ```

    What should you look into?
  zh: |
    老版本的集群会在消息里写出污点的名字，Kubernetes 1.34.3 只说 `had untolerated taint(s)`。下面是一条老消息，来自一个写着 `nodeSelector: {env: test}` 的网页服务器。带这个标签的只有一个工作节点，也就是控制平面以外的节点。

    ```text
    0/4 nodes are available:
    1 node(s) didn't match Pod's node affinity/selector,
    1 node(s) had taint {$key: true}, that the pod didn't tolerate,
    2 node(s) had taint {node-role.kubernetes.io/master: }, that the pod didn't tolerate.
    ```

    你该去查什么？

variants:
  key: [repairs, disk-check]

options:
  - right:
      en: Why a worker has the `$key` taint
      zh: 为什么有个工作节点带着 `$key` 污点
  - wrong:
      en: Why the pod does not tolerate `master`
      zh: 为什么 Pod 不容忍 `master` 污点
    why:
      en: That is the largest count, but those are control-plane nodes. The pod was never meant for them.
      zh: 这一项数字最大，可那些是控制平面节点，Pod 本来就不该去。
  - wrong:
      en: Why one node fails the selector
      zh: 为什么有个节点不符合选择器
    why:
      en: That is the selector doing its job, on a worker without the label.
      zh: 那个工作节点没有这个标签，选择器正该把它排除。
hints:
  - en: Three of the four nodes are right to refuse. Which line is about the fourth?
    zh: 四个节点里有三个本来就该拒绝它。哪一行说的是第四个？
why:
  en: |
    Most of a message is about nodes that the pod should not use anyway. Today the last two lines would merge into `3
    node(s) had untolerated taint(s)`, and you would need `kubectl describe node` to tell them apart.
  zh: |
    消息的大部分内容，说的都是 Pod 本来就不该去的节点。放在今天，后两行会合并成 `3 node(s) had untolerated taint(s)`，得靠 `kubectl describe node` 才分得清。
