format: 1
type: yaml
title: From nothing
text: Write a Pod called `ann` that must run on an SSD.
nodes:
  a: {}
  b: {labels: {disk: ssd}}
files:
  pod.yaml: ""
may: [node-selector, node-affinity]
goals:
  - {say: It runs on the SSD., runs: ann, on: disk=ssd}
  - {say: It waits for one., before: kubectl cordon b, pending: ann}
solution:
  files:
    pod.yaml: |
      apiVersion: v1
      kind: Pod
      metadata: {name: ann}
      spec:
        containers: [{name: main, image: nginx}]
        nodeSelector: {disk: ssd}
why: A selector is a filter.
