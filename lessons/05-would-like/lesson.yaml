format: 1
title: {en: "Would like: a wish with a weight", zh: 最好是：有分量的心愿}
summary:
  en: Prefer some nodes without ever being left waiting, with preferred node affinity.
  zh: 用软性节点亲和性表达偏好，又不至于没处可去。
term: {en: Preferred node affinity, zh: 软性节点亲和性}
minutes: 25
builds_on: [3, 4]
core: true
look: school

screens:
  - story: if-possible
    cast: [li-si, teacher-wang]
  - exercise: she-is-away
  - exercise: make-a-wish
  - story: weights
    cast: [xiao-hong]
  - exercise: add-them-up
  - exercise: must-and-would-like
  - story: other-voices
    cast: [li-si]
  - exercise: outvoted
  - story: one-by-one
  - exercise: ten-replicas
  - recap: recap
    docs: tasks/configure-pod-container/assign-pods-nodes-using-node-affinity/
    example:
      title: {en: "Cheap spot nodes first, then any other", zh: 先用便宜的竞价节点，不够再用别的}
      nodes:
        on-demand-1: {labels: {karpenter.sh/capacity-type: on-demand}}
        spot-1: {labels: {karpenter.sh/capacity-type: spot}}
        spot-2: {labels: {karpenter.sh/capacity-type: spot}}
      files:
        thumbnails.yaml: |
          apiVersion: apps/v1
          kind: Deployment
          metadata:
            name: thumbnails
          spec:
            replicas: 5
            selector:
              matchLabels:
                app: thumbnails
            template:
              metadata:
                labels:
                  app: thumbnails
              spec:
                affinity:
                  nodeAffinity:
                    preferredDuringSchedulingIgnoredDuringExecution:
                      - weight: 100
                        preference:
                          matchExpressions:
                            - key: karpenter.sh/capacity-type
                              operator: In
                              values:
                                - spot
                containers:
                  - name: thumbnails
                    image: nginx:1.29
                    resources:
                      requests:
                        cpu: 2
                        memory: 1Gi

glossary:
  - term: {en: Preferred node affinity, zh: 软性节点亲和性}
    analogy: {en: Li Si would like Teacher Wang, zh: 李四最好能上王老师的课}
    meaning:
      en: Adds to the score of the nodes that match. It never rules a node out.
      zh: 给符合条件的节点加分，但从不排除任何节点。
  - term: "`weight`"
    analogy: {en: How much a wish matters, zh: 一个心愿的分量}
    meaning:
      en: A number from 1 to 100 on a soft rule. A node earns the sum of the weights that it matches.
      zh: 软性规则的权重，从 1 到 100。节点符合哪几条，就得到哪几条的权重之和。
  - term: {en: Hard and soft rules, zh: 硬性规则与软性规则}
    analogy: {en: "Must, and would like", zh: “必须”和“最好”}
    meaning:
      en: A hard (required) rule is a filter. A soft (preferred) rule is a score.
      zh: 硬性规则（required）是过滤，软性规则（preferred）是打分。
