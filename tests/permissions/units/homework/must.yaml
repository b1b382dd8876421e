format: 1
type: yaml
title: '@QUESTION@'
text: '@QUESTION@'
nodes:
  room-1: {labels: {teacher: wang}, cpu: 2}
  room-2: {labels: {teacher: li}, cpu: 16}
files:
  pod.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: web, annotations: {note: '@QUESTION@'}}
    spec:
      containers: [{name: main, image: nginx, resources: {requests: {cpu: 1}}}]
      # ...
may: [node-selector, node-affinity]
goals:
  - {say: '@QUESTION@', runs: web, on: teacher=wang}
  - {say: He waits for her., before: [kubectl cordon room-1], pending: web}
hints: ['@HINT@']
solution: {fill: 'nodeSelector: {teacher: wang}  # @ANSWER@'}
mistakes:
  other-teacher:
    answer: {fill: 'nodeSelector: {teacher: li}'}
    say: '@ANSWER@'
why: '@ANSWER@'
