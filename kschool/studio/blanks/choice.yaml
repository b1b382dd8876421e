format: 1
type: choice
title:
  en: The label goes
  zh: 标签没了
text:
  en: A pod's `nodeSelector` chose its node. Then the node loses that label. What happens to the pod?
  zh: 一个 Pod 靠 `nodeSelector` 选中了节点，后来节点的这个标签被删掉了。Pod 会怎样？

options:
  - right:
      en: It keeps running there.
      zh: 继续在原节点上运行。
  - wrong:
      en: It moves to another node.
      zh: 搬到另一个节点。
    why:
      en: A pod never moves.
      zh: Pod 从不搬家。
why:
  en: The selector is checked only when the pod is placed.
  zh: 选择器只在安排 Pod 的时候检查。
