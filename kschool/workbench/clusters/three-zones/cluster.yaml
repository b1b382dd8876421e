apiVersion: v1
kind: Node
metadata:
  name: node-a1
  labels:
    topology.kubernetes.io/zone: zone-a
status:
  allocatable:
    cpu: "4"
    memory: 8Gi
---
apiVersion: v1
kind: Node
metadata:
  name: node-a2
  labels:
    topology.kubernetes.io/zone: zone-a
status:
  allocatable:
    cpu: "4"
    memory: 8Gi
---
apiVersion: v1
kind: Node
metadata:
  name: node-a3
  labels:
    topology.kubernetes.io/zone: zone-a
status:
  allocatable:
    cpu: "4"
    memory: 8Gi
---
apiVersion: v1
kind: Node
metadata:
  name: node-b1
  labels:
    topology.kubernetes.io/zone: zone-b
status:
  allocatable:
    cpu: "4"
    memory: 8Gi
---
apiVersion: v1
kind: Node
metadata:
  name: node-b2
  labels:
    topology.kubernetes.io/zone: zone-b
status:
  allocatable:
    cpu: "4"
    memory: 8Gi
---
apiVersion: v1
kind: Node
metadata:
  name: node-c1
  labels:
    topology.kubernetes.io/zone: zone-c
status:
  allocatable:
    cpu: "4"
    memory: 8Gi
