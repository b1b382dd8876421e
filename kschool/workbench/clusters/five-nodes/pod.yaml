apiVersion: v1
kind: Pod
metadata:
  name: pod-test
spec:
  nodeSelector:
    env: dev
  containers:
  - name: main
    image: nginx:1.27
