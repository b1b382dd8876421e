apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: 10
  selector:
    matchLabels:
      app: web
  template:
    metadata:
      labels:
        app: web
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
