format: 1
type: multiple
title:
  en: What rules a node out?
  zh: 什么会排除一个节点？
text:
  en: Tick everything that can keep a pod off a node.
  zh: 勾选所有能把 Pod 挡在节点之外的情况。

options:
  - right:
      en: A `NoSchedule` taint that the pod does not tolerate
      zh: Pod 不容忍的 `NoSchedule` 污点
  - right:
      en: Too little CPU left for the pod's request
      zh: 剩余的 CPU 不够 Pod 的请求
  - wrong:
      en: A preferred node affinity that the node does not match
      zh: 节点不满足 Pod 的软性节点亲和性
    why:
      en: A preference only changes a node's score.
      zh: 偏好只影响节点的得分。
why:
  en: Filters rule nodes out. Preferences only rank those that are left.
  zh: 过滤负责排除节点，偏好只给剩下的节点排名。
