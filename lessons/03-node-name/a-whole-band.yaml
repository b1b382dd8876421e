format: 1
type: yaml
title: {en: A whole band, zh: 组一支乐队}
text:
  en: |
    The file is empty. Write a Deployment called `band`, with $size replicas of the image `nginx`. Its pods have the label
    `app: band`, and may use only rooms with `music=drums`.

    `kubectl create deployment` can write all but the last rule.
  zh: |
    文件是空的。写一个名叫 `band` 的 Deployment：$size 个副本，镜像用 `nginx`，Pod 带有 `app: band` 标签，而且只能去带有 `music=drums` 的教室。

    除了最后这条规则，其余的都可以让 `kubectl create deployment` 来写。

variants:
  size: [4, 3, 5]

nodes:
  room-1: {labels: {music: piano}}
  room-2: {labels: {music: drums}}
  room-3: {labels: {music: drums}}

files:
  band.yaml: ""
may: [node-selector, node-affinity]

goals:
  - say:
      en: "`band` runs $size replicas of `nginx` labelled `app=band`, which could use every room with drums, and no other."
      zh: "`band` 有 $size 个带 `app=band` 标签的 `nginx` 副本在运行；有鼓的教室它们都能用，别的都不能。"
    runs: band
    image: nginx
    on: music=drums
    count: $size
    also: [{runs: app=band}]
    cases:
      - before: [{nodes: {annexe: {labels: {music: violin}}, hall: {}}}]
        could_use: band
        on: music=drums
        also: [{selects: band, on: music=drums}]

hints:
  - en: Start with `kubectl create deployment band --image=nginx --replicas=$size --dry-run=client -o yaml > band.yaml`.
    zh: 先执行 `kubectl create deployment band --image=nginx --replicas=$size --dry-run=client -o yaml > band.yaml`。
  - en: Add `nodeSelector` to the inner `spec`, lined up with `containers`.
    zh: 把 `nodeSelector` 加到里层的 `spec` 下，和 `containers` 对齐。

solution:
  files:
    band.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: band
      spec:
        replicas: $size
        selector:
          matchLabels:
            app: band
        template:
          metadata:
            labels:
              app: band
          spec:
            containers:
              - name: nginx
                image: nginx
            nodeSelector:
              music: drums
mistakes:
  outer-spec:
    answer: {from: solution, replace: {"      nodeSelector:\n        music": "  nodeSelector:\n    music"}}
    say:
      en: That is the Deployment's `spec`. The rule is for its pods, so it goes in the inner `spec`, under `template`.
      zh: 那是 Deployment 自己的 `spec`。规则是给 Pod 的，要写在 `template` 下面里层的 `spec` 里。
why:
  en: "`selector` picks the Deployment's pods, and `nodeSelector` picks their nodes. The scheduler shares them between both drum rooms."
  zh: "`selector` 挑的是 Deployment 的 Pod，`nodeSelector` 挑的是这些 Pod 的节点。调度器把它们分到了两间有鼓的教室。"
