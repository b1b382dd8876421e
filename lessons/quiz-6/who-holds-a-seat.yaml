format: 1
type: multiple
title:
  en: Who holds a seat?
  zh: 谁占着座位？
text:
  en: Each of these pods requests 1 CPU. Tick each whose request counts against a node.
  zh: 下面每个 Pod 都请求 1 个 CPU。哪些 Pod 的请求会算在节点头上？

options:
  - right: {en: A Running pod of a Job, zh: Job 的一个 Running 的 Pod}
  - right: {en: A Running pod that is using no CPU just now, zh: 一个 Running 的 Pod，眼下一点 CPU 都没用}
  - wrong: {en: A Completed pod that still shows its node's name, zh: 一个 Completed 的 Pod，还写着节点的名字}
    why:
      en: It is kept so that you can look at it. It holds nothing.
      zh: 留着它只是方便你查看，它不占任何资源。
  - wrong: {en: A Pending pod whose claim does not exist, zh: 一个 Pending 的 Pod，它的申领不存在}
    why:
      en: It has no node.
      zh: 它还没有节点。
why:
  en: A request counts from the moment the pod has a node until the pod finishes or is gone.
  zh: 从 Pod 得到节点起，到它结束或消失为止，它的请求一直算数。
