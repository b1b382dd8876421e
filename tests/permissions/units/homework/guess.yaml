format: 1
type: predict
title: Guess
text: '@QUESTION@'
nodes: {room-1: {}, room-2: {labels: {teacher: wang}}}
files:
  pod.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: web}
    spec:
      containers: [{name: main, image: nginx}]
      nodeSelector: {teacher: wang}
pod: web
expect: room-2
mistakes: {room-1: '@ANSWER@'}
why: '@ANSWER@'
