apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  nodeSelector:
    disk: hdd
  containers:
  - name: main
    image: nginx:1.27
    resources:
      requests:
        cpu: 500m
        memory: 512Mi
