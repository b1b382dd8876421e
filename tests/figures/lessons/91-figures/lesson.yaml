format: 1
title: Figures
term: Taints
summary: A figure of each kind.
minutes: 5
languages: en
look: dormitory
screens:
  - story: switches
  - story: play
  - exercise: from-nothing
  - exercise: which-cures
  - recap: recap
    docs: concepts/scheduling-eviction/taint-and-toleration/
    example:
      title: A GPU pool
      nodes: {gpu-1: {}}
      files:
        train.yaml: |
          apiVersion: v1
          kind: Pod
          metadata: {name: train}
          spec:
            containers: [{name: main, image: nginx}]
