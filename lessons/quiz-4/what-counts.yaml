format: 1
type: multiple
title:
  en: One CPU left
  zh: 只剩一个 CPU
text:
  en: A node has exactly 1 CPU not yet requested. Tick each pod that would fit there, taken on its own.
  zh: 某个节点恰好还剩 1 个 CPU 没被请求。下面的 Pod 各自单独来，哪些放得下？

nodes:
  room-1: {cpu: 1}
proof:
  - say:
      en: A request of `200m`, and a limit of `4`
      zh: 请求 `200m`，限制 `4`
    after:
      - pods:
          high-limit: {spec: {containers: [{name: app, image: nginx, resources: {requests: {cpu: 200m}, limits: {cpu: 4}}}]}}
    runs: high-limit
  - say:
      en: An init container, then a container
      zh: 先是 Init 容器，再是主容器
    after:
      - pods:
          with-init: {cpu: 1, spec: {initContainers: [{name: init, image: busybox, resources: {requests: {cpu: 800m}}}]}}
    runs: with-init
  - say:
      en: No request and no limit
      zh: 不写请求，也不写限制
    after: [{pods: {no-request: {}}}]
    runs: no-request
  - say:
      en: Only a limit of `2`
      zh: 只写限制 `2`
    after: [{pods: {only-limit: {spec: {containers: [{name: app, image: nginx, resources: {limits: {cpu: 2}}}]}}}}]
    pending: only-limit
  - say:
      en: Two containers of `600m`
      zh: 两个 `600m` 的容器
    after:
      - pods:
          two-containers:
            spec:
              containers:
                - {name: one, image: nginx, resources: {requests: {cpu: 600m}}}
                - {name: two, image: nginx, resources: {requests: {cpu: 600m}}}
    pending: two-containers

options:
  - right:
      en: No request and no limit, but it uses 2 CPUs
      zh: 不写请求和限制，实际要用 2 个 CPU
  - right:
      en: One container, with a request of `200m` and a limit of `4`
      zh: 一个容器，请求 `200m`，限制 `4`
  - right:
      en: An init container requesting `800m`, then a container requesting `1`
      zh: Init 容器请求 `800m`，之后的主容器请求 `1`
  - wrong:
      en: One container, with no request and a limit of `2`
      zh: 一个容器，不写请求，限制 `2`
    why:
      en: The limit is copied into the missing request.
      zh: 没写的请求会照抄限制。
  - wrong:
      en: Two containers, each requesting `600m` and using `100m`
      zh: 两个容器，各请求 `600m`，实际各用 `100m`
    why:
      en: Their requests add up to `1200m`. Use does not count.
      zh: 请求加起来是 `1200m`，实际用量不算数。
why:
  en: Only requests count. Containers add up, an init container does not add to them, and an exact fit is a fit.
  zh: 只有请求算数。主容器相加，Init 容器不往上加，刚好用满也算放得下。
