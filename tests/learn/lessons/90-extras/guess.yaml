format: 1
type: predict
title: Guess
text: Where does he go?
nodes: {room-1: {}, room-2: {}}
setup: [kubectl label node room-2 teacher=wang]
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
why: SECRET-WHY
