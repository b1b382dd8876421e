format: 1
type: multiple
title:
  en: What gets past a budget?
  zh: 什么能绕过预算？
text:
  en: |
    The choir's only replica has a budget with `minAvailable: 1`, and no tolerations of its own. Tick each command
    that ends that pod.
  zh: "合唱团唯一的副本有一个 `minAvailable: 1` 的干扰预算，自己没写任何容忍。哪些命令会让这个 Pod 结束？"

nodes:
  dorm-1: {}
cluster: |
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: choir}
  spec: {minAvailable: 1, selector: {matchLabels: {app: choir}}}
pods:
  choir: {replicas: 1}
proof:
  - {after: ["kubectl taint node dorm-1 leaks:NoExecute"], evicted: choir}
  - {after: [kubectl cordon dorm-1, kubectl delete pod -l app=choir], pending: choir}
  - {after: ["kubectl taint node dorm-1 leaks:NoSchedule", kubectl drain dorm-1], stays: choir}

options:
  - right: "`kubectl taint node dorm-1 leaks:NoExecute`"
  - right: "`kubectl delete pod -l app=choir`"
  - wrong: "`kubectl drain dorm-1`"
    why:
      en: A drain asks the budget first, and this one lets nobody go.
      zh: 排空要先问过预算，而这个预算一个都不放。
  - wrong: "`kubectl taint node dorm-1 leaks:NoSchedule`"
    why:
      en: "`NoSchedule` concerns only new pods."
      zh: "`NoSchedule` 只管新来的 Pod。"
why:
  en: A budget restrains only those who ask it, as a drain does. A taint and a delete do not ask.
  zh: 预算只管得住来问它的，比如排空。污点和删除都不问。
