format: 1
type: multiple
title: {en: "Which commands start it?", zh: 哪些命令能让它启动？}
text:
  en: |
    `train` is Pending. Its `nodeSelector` asks for `gpu: $gpu` and `team: ml`. Tick each command that would, on its
    own, get it running.
  zh: "`train` 正在 Pending，它的 `nodeSelector` 要求 `gpu: $gpu` 和 `team: ml`。哪些命令单独执行就能让它运行起来？全部勾选。"

variants:
  gpu: [large, small]

nodes:
  node-a: {labels: {team: ml}}
  node-b: {labels: {gpu: $gpu, team: web}}
  node-c: {}
pods:
  train: {spec: {nodeSelector: {gpu: $gpu, team: ml}}}
proof:
  - say: "`kubectl label node node-a gpu=$gpu`"
    after: [kubectl label node node-a gpu=$gpu]
    runs: train
  - say: "`kubectl label node node-b team=ml --overwrite`"
    after: [kubectl label node node-b team=ml --overwrite]
    runs: train
  - say: "`kubectl label node node-c gpu=$gpu`"
    after: [kubectl label node node-c gpu=$gpu]
    pending: train
  - say: "`kubectl annotate node node-a gpu=$gpu`"
    after: [kubectl annotate node node-a gpu=$gpu]
    pending: train
  - say: "`kubectl label pod train gpu=$gpu team=ml`"
    after: [kubectl label pod train gpu=$gpu team=ml]
    pending: train

options:
  - right: "`kubectl label node node-a gpu=$gpu`"
  - right: "`kubectl label node node-b team=ml --overwrite`"
  - wrong: "`kubectl label node node-c gpu=$gpu`"
    why: {en: "`node-c` would still lack `team=ml`.", zh: "`node-c` 还是缺 `team=ml`。"}
  - wrong: "`kubectl annotate node node-a gpu=$gpu`"
    why: {en: A selector cannot see annotations., zh: 选择器看不到注解。}
  - wrong: "`kubectl label pod train gpu=$gpu team=ml`"
    why:
      en: A `nodeSelector` reads the node's labels, not the pod's.
      zh: "`nodeSelector` 看的是节点的标签，不是 Pod 的。"
why: {en: "One node has to carry both, and as labels.", zh: 两样必须出现在同一个节点上，而且得是标签。}
