format: 1
type: yaml
title:
  en: The exam halls
  zh: 考场
text:
  en: |
    The two candidates must sit in rooms labelled `use=$use`, and never in the same one. Those rooms are tainted to
    keep others out. Finish the Deployment.
  zh: 两名考生必须坐在带 `use=$use` 标签的教室里，而且绝不能同在一间。这些教室带着污点，用来挡住外人。请补全这个 Deployment。

variants:
  use: [exam, oral]
  one, two, plain: [room-1, room-2, room-3]

nodes:
  $one: {labels: {use: $use}, taints: "quiet=please:NoSchedule"}
  $two: {labels: {use: $use}, taints: "quiet=please:NoSchedule"}
  $plain: {}
pods:
  li-si: {node: $two}

files:
  candidates.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: candidates
    spec:
      replicas: 2
      selector:
        matchLabels:
          app: candidates
      template:
        metadata:
          labels:
            app: candidates
        spec:
          containers:
            - name: student
              image: nginx
          # ...
may: [tolerations, node-selector, node-affinity, pod-affinity]

goals:
  - say:
      en: There is one candidate in each such room. They could use a new one, whoever is in it, and no other room.
      zh: 每间这样的教室里各有一名考生。新开的这种教室，不管里面有谁，他们都能用；别的教室都不行。
    one_per_node: candidates
    on: use=$use
    cases:
      - before:
          - nodes:
              annexe: {labels: {use: $use}, taints: "quiet=please:NoSchedule"}
              library: {labels: {use: reading}, taints: "quiet=please:NoSchedule"}
          - pods:
              visitor: {node: annexe}
        could_use: candidates
        on: use=$use
        also: [{selects: candidates, on: use=$use}]
  - say:
      en: If one is closed, one candidate sits in the other, and one waits.
      zh: 其中一间关门时，一名考生坐进另一间，另一名等着。
    before: [kubectl cordon $one]
    runs: candidates
    on: $two
    count: 1
    also: [{pending: candidates, count: 1}]

solution:
  fill: |
    nodeSelector:
      use: $use
    tolerations:
      - key: quiet
        operator: Exists
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels:
                app: candidates
            topologyKey: kubernetes.io/hostname
also_right:
  - from: solution
    replace: {"operator: Exists": "value: please\n          effect: NoSchedule"}
why:
  en: The toleration lets them in, the selector keeps them there, and required anti-affinity keeps them apart.
  zh: 容忍度让他们进得去，选择器让他们只去那里，硬性反亲和性让他们彼此分开。
