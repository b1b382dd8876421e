format: 1
type: choice
title: {en: The cache is gone, zh: 缓存没了}
text:
  en: |
    `web` has one replica, with a required affinity to `app=cache`. The only cache is deleted, and then `web` is scaled
    to two. What is the result?
  zh: "`web` 有一个副本，对 `app=cache` 有硬性亲和性。唯一的缓存被删除了，随后 `web` 扩容到两个副本。结果如何？"

nodes:
  node-a: {}
  node-b: {}
pods:
  cache: {node: node-a}
  web:
    replicas: 1
    spec:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels: {app: cache}
              topologyKey: kubernetes.io/hostname
steps:
  - kubectl delete pod cache
  - kubectl scale deployment web --replicas=2
proof:
  - {runs: web, on: node-a, count: 1}
  - {pending: web, count: 1}

options:
  - right: {en: "The old replica runs, and the new one waits.", zh: 旧副本继续运行，新副本等着。}
  - wrong: {en: Both replicas wait until a cache is back., zh: 两个副本都等着，直到缓存回来。}
    why:
      en: The rule is ignored during execution, so the old replica stays.
      zh: 运行期间不再检查这条规则，旧副本不受影响。
  - wrong: {en: "Both replicas run, together on `node-a`.", zh: 两个副本都运行在 `node-a` 上。}
    why:
      en: The new one looks for a cache, not for where a cache used to be.
      zh: 新副本找的是缓存，不是缓存待过的地方。
  - wrong: {en: "Both replicas run, one on each node.", zh: 两个副本都运行，一个节点一个。}
    why: {en: A hard rule with no match is not dropped., zh: 硬性规则不会因为找不到对象就作废。}
why:
  en: The rule is checked once for each pod, when it is scheduled. The first passed then; the second cannot now.
  zh: 每个 Pod 只在调度时检查一次规则。第一个当时通过了，第二个现在通不过。
