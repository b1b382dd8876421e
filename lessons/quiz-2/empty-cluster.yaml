format: 1
type: multiple
title: {en: First to arrive, zh: 头一个到的}
text:
  en: |
    A pod labelled `app=$me` arrives in a cluster that has no other pods. With which of these rules, each by hostname,
    does it run? Tick them all.
  zh: 一个带有标签 `app=$me` 的 Pod，来到一个没有其他 Pod 的集群。下面的规则都以主机名为拓扑键，带哪些规则时它能运行？全部勾选。

variants:
  me, other: [web, db, cache]

nodes:
  node-a: {}
proof:
  - say:
      en: Required affinity to `app=$me`
      zh: 对 `app=$me` 的硬性亲和性
    after:
      - pods:
          $me:
            spec:
              affinity:
                podAffinity:
                  requiredDuringSchedulingIgnoredDuringExecution:
                    - {labelSelector: {matchLabels: {app: $me}}, topologyKey: kubernetes.io/hostname}
    runs: $me
  - say:
      en: Required anti-affinity to `app=$me`
      zh: 对 `app=$me` 的硬性反亲和性
    after:
      - pods:
          $me:
            spec:
              affinity:
                podAntiAffinity:
                  requiredDuringSchedulingIgnoredDuringExecution:
                    - {labelSelector: {matchLabels: {app: $me}}, topologyKey: kubernetes.io/hostname}
    runs: $me
  - say:
      en: Required anti-affinity to `app=$other`
      zh: 对 `app=$other` 的硬性反亲和性
    after:
      - pods:
          $me:
            spec:
              affinity:
                podAntiAffinity:
                  requiredDuringSchedulingIgnoredDuringExecution:
                    - {labelSelector: {matchLabels: {app: $other}}, topologyKey: kubernetes.io/hostname}
    runs: $me
  - say:
      en: Preferred affinity to `app=$other`
      zh: 对 `app=$other` 的软性亲和性
    after:
      - pods:
          $me:
            spec:
              affinity:
                podAffinity:
                  preferredDuringSchedulingIgnoredDuringExecution:
                    - weight: 50
                      podAffinityTerm: {labelSelector: {matchLabels: {app: $other}}, topologyKey: kubernetes.io/hostname}
    runs: $me
  - say:
      en: Required affinity to `app=$other`
      zh: 对 `app=$other` 的硬性亲和性
    after:
      - pods:
          $me:
            spec:
              affinity:
                podAffinity:
                  requiredDuringSchedulingIgnoredDuringExecution:
                    - {labelSelector: {matchLabels: {app: $other}}, topologyKey: kubernetes.io/hostname}
    pending: $me
  - say:
      en: Required affinity to both
      zh: 同时对两者的硬性亲和性
    after:
      - pods:
          $me:
            spec:
              affinity:
                podAffinity:
                  requiredDuringSchedulingIgnoredDuringExecution:
                    - {labelSelector: {matchLabels: {app: $me}}, topologyKey: kubernetes.io/hostname}
                    - {labelSelector: {matchLabels: {app: $other}}, topologyKey: kubernetes.io/hostname}
    pending: $me

options:
  - right: {en: Required affinity to `app=$me`, zh: 对 `app=$me` 的硬性亲和性}
  - right: {en: Required anti-affinity to `app=$me`, zh: 对 `app=$me` 的硬性反亲和性}
  - right: {en: Preferred affinity to `app=$other`, zh: 对 `app=$other` 的软性亲和性}
  - right: {en: Required anti-affinity to `app=$other`, zh: 对 `app=$other` 的硬性反亲和性}
  - wrong: {en: Required affinity to `app=$other`, zh: 对 `app=$other` 的硬性亲和性}
    why:
      en: No pod matches, and it does not match that selector itself, so it waits.
      zh: 没有 Pod 符合，它自己也不符合这个选择器，只能等。
  - wrong:
      en: Required affinity to `app=$me`, and also to `app=$other`
      zh: 同时对 `app=$me` 和 `app=$other` 的硬性亲和性
    why:
      en: Every required term has to hold, and nothing here is `app=$other`.
      zh: 每一项硬性条件都得满足，而这里没有谁是 `app=$other`。
why:
  en: |
    A pod may be the first of its own group. In an empty cluster it has nobody to avoid, and a soft rule never blocks.
    It waits only when it needs another pod.
  zh: Pod 可以做自己那一组的头一个；没有别人，就无需躲避；软性规则也从不挡路。只有非要别人在场时，它才得等。
