format: 1
type: yaml
title: Must
text: Seat him with Teacher Wang.
variants:
  hers, other: [room-1, room-2]
nodes:
  $hers: {labels: {teacher: wang}, cpu: 2}
  $other: {labels: {teacher: li}, cpu: 16}
files:
  pod.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: web}
    spec:
      containers: [{name: main, image: nginx, resources: {requests: {cpu: 1}}}]
      # ...
may: [node-selector, node-affinity]
goals:
  - {say: He sits with her., runs: web, on: teacher=wang}
  - {say: He waits for her., before: [kubectl cordon $hers], pending: web}
hints: [SECRET-HINT-1, SECRET-HINT-2]
solution: {fill: "nodeSelector: {teacher: wang}  # SECRET-SOLUTION"}
why: SECRET-WHY
