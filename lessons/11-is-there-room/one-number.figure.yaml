format: 1
prompt:
  en: The library's Service already has 30080. Pick a number for the band.
  zh: 图书馆的 Service 已经占了 30080。给乐队挑一个号码。
controls:
  port: [30500, 30080, 8080]
nodes:
  room-1: {}
  room-2: {}
cluster: |
  apiVersion: v1
  kind: Service
  metadata: {name: library}
  spec:
    type: NodePort
    selector: {app: library}
    ports: [{port: 80, nodePort: 30080}]
pods:
  band: {replicas: 3}
files:
  service.yaml: |
    apiVersion: v1
    kind: Service
    metadata:
      name: band
    spec:
      type: NodePort
      selector:
        app: band
      ports:
      - port: 80
        nodePort: $port
after:
  - kubectl apply -f service.yaml
show: output
proof: {runs: band, count: 3}
captions:
  - when: {port: 30080}
    say:
      en: The number is taken, so the Service is refused. The three pods still run.
      zh: 号码已被占用，Service 被拒绝了。三个 Pod 照常运行。
    refused: true
  - when: {port: 8080}
    say:
      en: 8080 is outside the range, so the Service is refused. The three pods still run.
      zh: 8080 不在允许的范围内，Service 被拒绝了。三个 Pod 照常运行。
    refused: true
  - say:
      en: One number reaches all three pods, although there are only two rooms.
      zh: 一个号码就能找到三个 Pod，哪怕教室只有两间。
    proof: {object: Service/band, field: spec.ports.0.nodePort, is: "30500"}
