format: 1
type: multiple
title: {en: Editing a running pod, zh: 修改运行中的 Pod}
text:
  en: |
    A pod is running. You change one thing in its file, and run `kubectl apply`. Tick each change that Kubernetes
    accepts for this same pod.
  zh: 一个 Pod 正在运行。你在它的文件里改了一处，然后执行 `kubectl apply`。哪些修改能直接用在这个 Pod 上？全部勾选。

options:
  - right: {en: A new label on the pod, zh: 给 Pod 加一个标签}
  - wrong: {en: Another value in `nodeSelector`, zh: 换掉 `nodeSelector` 里的值}
    why: {en: A running pod's `nodeSelector` cannot change., zh: 运行中的 Pod 不能修改 `nodeSelector`。}
  - wrong: {en: Another `nodeName`, zh: 换一个 `nodeName`}
    why: {en: "A pod is bound once, and never moves.", zh: Pod 只绑定一次，从不搬家。}
  - wrong: {en: A new preferred node affinity, zh: 加一条软性节点亲和性}
    why: {en: Even a soft rule cannot be added to a running pod., zh: 就算是软性规则，也不能加到运行中的 Pod 上。}
why:
  en: Labels can change at any time. A new rule about nodes needs a new pod, from `kubectl replace --force` for example.
  zh: 标签随时可以改。要换挑选节点的规则，就得换一个新的 Pod，比如用 `kubectl replace --force`。
