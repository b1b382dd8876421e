format: 1
type: multiple
title:
  en: Check the translations
  zh: 检查译文
text:
  en: Tick each right translation from Rancher 1.6.
  zh: 下面这些从 Rancher 1.6 译过来的写法，哪些是对的？
look: plain

options:
  - right:
      en: "`host_label_soft` becomes preferred node affinity"
      zh: "`host_label_soft` 译成软性节点亲和性"
  - right:
      en: Sidekicks become containers of one pod
      zh: sidekick 译成同一个 Pod 里的多个容器
  - right:
      en: "`milli_cpu_reservation: 250` becomes a CPU request of `250m`"
      zh: "`milli_cpu_reservation: 250` 译成 `250m` 的 CPU 请求"
  - right:
      en: "`container_label_soft_ne` becomes preferred pod anti-affinity"
      zh: "`container_label_soft_ne` 译成软性 Pod 反亲和性"
  - wrong:
      en: "`host_label_ne` becomes required pod anti-affinity"
      zh: "`host_label_ne` 译成硬性 Pod 反亲和性"
    why:
      en: It is about the host's labels, so it is node affinity with `NotIn`.
      zh: 它说的是主机的标签，所以是带 `NotIn` 的节点亲和性。
  - wrong:
      en: "A global service on three hosts becomes `replicas: 3`"
      zh: "三台主机上的全局服务译成 `replicas: 3`"
    why:
      en: That would not follow new hosts. It takes a DaemonSet.
      zh: 这样跟不上新增的主机，得用 DaemonSet。
  - wrong:
      en: "`require_any` on a host becomes a `nodeSelector`"
      zh: 主机上的 `require_any` 译成 `nodeSelector`
    why:
      en: A selector keeps no stranger out. It takes a taint.
      zh: 选择器挡不住外人，得用污点。
why:
  en: Rules about a host's labels become node affinity, and rules about containers become pod affinity. A host that keeps
    others out needs a taint.
  zh: 看主机标签的规则译成节点亲和性，看容器的规则译成 Pod 亲和性；主机要把别人挡在外面，就得用污点。
