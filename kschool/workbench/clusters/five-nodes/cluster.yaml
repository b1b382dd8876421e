apiVersion: v1
kind: Node
metadata:
  name: master1
  labels:
    node-role.kubernetes.io/control-plane: ""
spec:
  taints:
  - key: node-role.kubernetes.io/control-plane
    effect: NoSchedule
status:
  allocatable:
    cpu: "2"
    memory: 4Gi
---
apiVersion: v1
kind: Node
metadata:
  name: master2.example.com
  labels:
    node-role.kubernetes.io/control-plane: ""
spec:
  taints:
  - key: node-role.kubernetes.io/control-plane
    effect: NoSchedule
status:
  allocatable:
    cpu: "2"
    memory: 4Gi
---
apiVersion: v1
kind: Node
metadata:
  name: master3.example.com
  labels:
    node-role.kubernetes.io/control-plane: ""
spec:
  taints:
  - key: node-role.kubernetes.io/control-plane
    effect: NoSchedule
status:
  allocatable:
    cpu: "2"
    memory: 4Gi
---
apiVersion: v1
kind: Node
metadata:
  name: node1.example.com
  labels:
    env: dev
status:
  allocatable:
    cpu: "4"
    memory: 8Gi
---
apiVersion: v1
kind: Node
metadata:
  name: node2.example.com
  labels:
    env: test
status:
  allocatable:
    cpu: "4"
    memory: 8Gi
