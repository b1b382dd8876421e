format: 1
type: multiple
title: {en: "Refused, or only Pending?", zh: 是被拒绝，还是只是 Pending？}
text:
  en: Each manifest has one problem. Tick those that Kubernetes **refuses**, so that no pod is made.
  zh: 每份清单都有一个问题。哪些会被 Kubernetes **拒绝**，连 Pod 都不会创建？全部勾选。

options:
  - right: {en: "`nodeSelector` is lined up with `spec`", zh: "`nodeSelector` 和 `spec` 对齐"}
  - right: {en: "A `nodeSelector` has `gen: 4`, without quotes", zh: "`nodeSelector` 里写着 `gen: 4`，没加引号"}
  - right: {en: "A Deployment has `apiVersion: v1`", zh: "Deployment 写的是 `apiVersion: v1`"}
  - right: {en: A node affinity ends in `RequiredDuringExecution`, zh: 节点亲和性以 `RequiredDuringExecution` 结尾}
  - wrong: {en: A `nodeSelector` asks for a label that no node has, zh: "`nodeSelector` 要的标签哪个节点都没有"}
    why: {en: "The manifest is valid. The pod is made, and waits for the label.", zh: 清单本身没错。Pod 会创建，然后等这个标签出现。}
  - wrong: {en: A pod requests more CPUs than the biggest node has, zh: Pod 请求的 CPU 比最大的节点还多}
    why: {en: "The pod is made, and waits for a bigger node.", zh: Pod 会创建，然后等一个更大的节点。}
why:
  en: The API server checks that a manifest is written correctly. Whether any node suits it is the scheduler's question.
  zh: API 服务器检查的是清单写得对不对。至于有没有合适的节点，那是调度器的事。
