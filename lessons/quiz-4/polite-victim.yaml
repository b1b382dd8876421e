format: 1
type: choice
title:
  en: Is she safe?
  zh: 她安全吗？
text:
  en: |
    Xiao Hua (priority 500, `preemptionPolicy: Never`) fills the only room. Zhang San (priority 600, default policy)
    arrives and needs all of it. Both are lone pods. What happens?
  zh: "小华（优先级 500，`preemptionPolicy: Never`）占满了唯一的教室。张三（优先级 600，默认策略）来了，也需要整间。两人都是单独的 Pod。会发生什么？"

nodes:
  room-1: {}
cluster: |
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: polite}
  value: 500
  preemptionPolicy: Never
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: urgent}
  value: 600
pods:
  xiao-hua: {cpu: 4, spec: {priorityClassName: polite}}
proof:
  - after: [{pods: {zhang-san: {cpu: 4, spec: {priorityClassName: urgent}}}}]
    preempted: xiao-hua
    by: zhang-san

options:
  - right:
      en: He runs, and her pod is deleted.
      zh: 他运行，她的 Pod 被删除。
  - wrong:
      en: He runs, and her pod goes back to Pending.
      zh: 他运行，她的 Pod 回到 Pending。
    why:
      en: A victim is deleted. Nothing remakes a lone pod.
      zh: 被抢占者是被删除的，单独的 Pod 没人会重建。
  - wrong:
      en: He waits, since she can never be preempted.
      zh: 他等着，因为她永远不会被抢占。
    why:
      en: "`Never` is about what she does to others."
      zh: "`Never` 管的是她对别人做什么。"
  - wrong:
      en: He waits, since his lead is too small.
      zh: 他等着，因为高出的还不够多。
    why:
      en: Any lead is enough.
      zh: 只要高一点就够了。
why:
  en: "`Never` stops a pod from preempting. It does not stop it from being preempted."
  zh: "`Never` 让 Pod 不去抢占，却不能让它不被抢占。"
