format: 1
type: multiple
title:
  en: What gets past a budget?
  zh: 什么能绕过预算？
text:
  en: |
    The choir's only replica has a budget with `minAvailable: 1`, and no tolerations of its own. Tick each command
    that ends that pod. (`-l app=choir` picks pods by their label.)
  zh: "合唱团唯一的副本有一个 `minAvailable: 1` 的干扰预算，自己没写任何容忍度。哪些命令会让这个 Pod 结束？（`-l app=choir` 表示按标签选 Pod。）"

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
  - say:
      en: A `NoExecute` taint
      zh: "`NoExecute` 污点"
    after: ["kubectl taint node dorm-1 leaks:NoExecute"]
    evicted: choir
  - say:
      en: A delete, with the room closed so that the new pod waits
      zh: 删除（先封锁宿舍，好看出等着的是新 Pod）
    after: [kubectl cordon dorm-1, kubectl delete pod -l app=choir]
    pending: choir
  - say:
      en: Scaling to 0
      zh: 缩容到 0
    after: [kubectl scale deployment choir --replicas=0]
    node: dorm-1
    empty: true
  - say:
      en: A drain
      zh: 腾空
    after: [kubectl drain dorm-1]
    stays: choir
  - say:
      en: A `NoSchedule` taint
      zh: "`NoSchedule` 污点"
    after: ["kubectl taint node dorm-1 leaks:NoSchedule"]
    stays: choir

options:
  - right: "`kubectl taint node dorm-1 leaks:NoExecute`"
  - right: "`kubectl delete pod -l app=choir`"
  - right: "`kubectl scale deployment choir --replicas=0`"
  - wrong: "`kubectl drain dorm-1`"
    why:
      en: A drain asks the budget first, and this one lets nobody go.
      zh: 腾空要先问过预算，而这个预算一个都不放。
  - wrong: "`kubectl taint node dorm-1 leaks:NoSchedule`"
    why:
      en: "`NoSchedule` concerns only new pods."
      zh: "`NoSchedule` 只管新来的 Pod。"
why:
  en: A budget stops only those who ask it, as a drain does. A taint, a delete and scaling down do not ask.
  zh: 预算只管得住来问它的，比如腾空。污点、删除和缩容都不问。
