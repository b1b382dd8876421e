format: 1
type: order
title:
  en: From ticket to seat
  zh: 从申请单到座位
text:
  en: A StatefulSet makes its first pod. Its storage class is `WaitForFirstConsumer`. Put the events in order.
  zh: 一个 StatefulSet 创建它的第一个 Pod，存储类是 `WaitForFirstConsumer`。把接下来的事排好顺序。

items:
  - item: {en: "A claim is made, and is Pending", zh: 申领被创建，处于 Pending}
    why: {en: The claim comes first., zh: 先得有申领。}
  - item: {en: The scheduler chooses a node, zh: 调度器选定节点}
    why: {en: A pod whose claim does not exist is not given a node., zh: 申领还不存在时，Pod 分不到节点。}
  - item: {en: A volume is made in one zone, zh: 卷在某个可用区里被创建}
    why: {en: The provisioner waits to learn the node's zone., zh: 制备器要先知道节点在哪个可用区。}
  - item: {en: The claim becomes Bound, zh: 申领变成 Bound}
    why: {en: A claim needs a volume to be bound to., zh: 有了卷，申领才能绑定。}
  - item: {en: The container starts, zh: 容器启动}
    why: {en: The container needs its volume., zh: 容器要用到这个卷。}
why:
  en: The node is chosen before the volume is made, so the volume is in a zone that suits the pod.
  zh: 先选节点，再建卷，所以卷一定在适合这个 Pod 的可用区里。
