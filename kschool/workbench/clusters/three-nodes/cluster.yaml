apiVersion: v1
kind: Node
metadata:
  name: node1
  labels:
    disk: ssd
    env: dev
status:
  allocatable:
    cpu: "2"
    memory: 4Gi
---
apiVersion: v1
kind: Node
metadata:
  name: node2
  labels:
    disk: hdd
    env: test
status:
  allocatable:
    cpu: "4"
    memory: 8Gi
---
apiVersion: v1
kind: Node
metadata:
  name: node3
  labels:
    disk: hdd
    env: prod
status:
  allocatable:
    cpu: "8"
    memory: 16Gi
