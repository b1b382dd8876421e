apiVersion: v1
kind: Node
metadata:
  name: cpu1
  labels:
    pool: general
status:
  allocatable:
    cpu: "4"
    memory: 8Gi
---
apiVersion: v1
kind: Node
metadata:
  name: cpu2
  labels:
    pool: general
status:
  allocatable:
    cpu: "4"
    memory: 8Gi
---
apiVersion: v1
kind: Node
metadata:
  name: gpu1
  labels:
    pool: gpu
spec:
  taints:
  - key: nvidia.com/gpu
    value: present
    effect: NoSchedule
status:
  allocatable:
    cpu: "8"
    memory: 32Gi
    nvidia.com/gpu: "1"
---
apiVersion: v1
kind: Node
metadata:
  name: gpu2
  labels:
    pool: gpu
spec:
  taints:
  - key: nvidia.com/gpu
    value: present
    effect: NoSchedule
status:
  allocatable:
    cpu: "8"
    memory: 32Gi
    nvidia.com/gpu: "2"
