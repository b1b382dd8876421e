format: 1
type: order
title:
  en: A bad night for one node
  zh: 一个节点的倒霉夜
text:
  en: A node loses power, and with it one replica of a Deployment. Nobody does anything. Put the events in order.
  zh: 一个节点断电了，上面有某个 Deployment 的一个副本。没有人插手。把接下来的事排好顺序。

items:
  - item:
      en: The node gets a `NoExecute` taint
      zh: 节点被加上 `NoExecute` 污点
    why:
      en: The taint is what starts the clock.
      zh: 有了污点，才开始计时。
  - item:
      en: 300 seconds pass
      zh: 过去 300 秒
    why:
      en: The default toleration counts from the taint.
      zh: 默认的容忍度从污点出现时算起。
  - item:
      en: The pod is evicted
      zh: Pod 被驱逐
    why:
      en: It stays until its toleration runs out.
      zh: 容忍度到期之前，它一直留着。
  - item:
      en: A new pod is made, with no node
      zh: 新 Pod 被创建，还没有节点
    why:
      en: The Deployment is not short of a pod until the eviction.
      zh: 驱逐之后，Deployment 才算少了一个 Pod。
  - item:
      en: Nodes are filtered and scored
      zh: 节点被过滤、打分
    why:
      en: The scheduler needs a pod to work on.
      zh: 得先有 Pod，调度器才有事可做。
  - item:
      en: A kubelet starts the container
      zh: kubelet 启动容器
    why:
      en: A kubelet runs only pods that are bound to its node.
      zh: kubelet 只运行绑定到自己节点的 Pod。
why:
  en: Nothing moved. One pod was deleted, another was made, and the scheduler placed it like any newcomer.
  zh: 没有谁搬过家：一个 Pod 被删除，另一个被创建，调度器像对待任何新来者一样安排了它。
