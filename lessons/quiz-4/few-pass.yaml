format: 1
type: choice
title:
  en: Three nodes in two thousand
  zh: 两千里挑三
text:
  en: |
    A cluster has 2,000 nodes, and `percentageOfNodesToScore: 5`. Only three nodes match a pod's `nodeSelector`, and
    all three have room. What happens?
  zh: "集群有 2000 个节点，设置了 `percentageOfNodesToScore: 5`。符合某个 Pod 的 `nodeSelector` 的只有三个节点，而且都有空位。会发生什么？"

options:
  - right:
      en: All 2,000 are filtered, and the best of the three wins.
      zh: 2000 个全部过滤一遍，三个里最好的胜出。
  - wrong:
      en: 100 are filtered, and the pod waits if none is among them.
      zh: 只过滤 100 个，里面没有那三个的话，Pod 就等着。
    why:
      en: The setting counts nodes that pass, not nodes that are tried.
      zh: 这个设置数的是通过的节点，不是试过的节点。
  - wrong:
      en: The search stops at the first of the three, which wins.
      zh: 找到三个中的第一个就停，它直接胜出。
    why:
      en: It stops only when it has 100, or has run out of nodes.
      zh: 凑够 100 个，或者节点全看完了，才会停。
  - wrong:
      en: The pod waits, since fewer than 100 nodes pass.
      zh: 通过的不到 100 个，所以 Pod 只能等着。
    why:
      en: 100 is when to stop looking. One node is enough to run on.
      zh: 100 只是停止寻找的条件。要运行，有一个节点就够了。
why:
  en: |
    The shortlist never fills, so the search tries every node. A low percentage saves no work for such a pod.
  zh: 候选名单一直凑不满，于是全部找了一遍。对这么挑剔的 Pod，比例再低也省不了事。
