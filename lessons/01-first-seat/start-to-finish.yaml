format: 1
type: order
title: {en: From the gate to the desk, zh: 从校门到课桌}
text:
  en: You hand in a manifest, and a moment later its container is running. Put what happened in order.
  zh: 你交上一份清单，不一会儿容器就跑起来了。把这中间发生的事排好顺序。

items:
  - item: {en: "The pod is created, with no node.", zh: Pod 被创建出来，还没有节点。}
    why:
      en: The pod comes first. It exists even if no node will ever take it.
      zh: 先有 Pod。哪怕没有任何节点肯收，它也已经存在了。
  - item: {en: Nodes that the pod cannot use are filtered out., zh: 不合适的节点被过滤掉。}
    why: {en: The scheduler needs a pod to check the nodes against., zh: 得先有 Pod，调度器才能拿它去对照节点。}
  - item: {en: Nodes are given points., zh: 给节点打分。}
    why: {en: Only the nodes that passed the filters are scored., zh: 只有通过过滤的节点才参加打分。}
  - item: {en: The pod is bound to a node., zh: Pod 被绑定到一个节点。}
    why: {en: "Binding needs a winner, and the scores choose it.", zh: 打完分，有了胜出的节点，才能绑定。}
  - item: {en: The node starts the container., zh: 节点启动容器。}
    why: {en: A node starts only the pods that are bound to it., zh: 节点只启动已经绑定给自己的 Pod。}

hints:
  - en: The scheduler's three steps go in the middle. What does it need before it can begin?
    zh: 调度器的三步排在中间。它动手之前，得先有什么？
why:
  en: The scheduler starts nothing. It only writes down a node's name; that node sees it, and does the rest.
  zh: 调度器自己什么也不启动，它只是写下一个节点的名字。那个节点看到以后，再去做剩下的事。
