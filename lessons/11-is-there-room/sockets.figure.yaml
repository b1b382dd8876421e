format: 1
prompt:
  en: Add replicas until one waits. Then switch `hostPort` off.
  zh: 增加副本，直到有一个要等。再把 `hostPort` 关掉。
controls:
  replicas: {slide: 1-4}
  socket: {switch: on}
nodes:
  room-1: {}
  room-2: {}
pod: {band: {replicas: $replicas}}
spec: |
  containers:
  - name: student
    image: nginx
    ports:
    - containerPort: 80
      hostPort: 8080  # if socket
show: filters
captions:
  - when: {socket: off}
    say:
      en: Each pod has a port 80 of its own, so they can share a room.
      zh: 每个 Pod 都有自己的 80 端口，同坐一间也不冲突。
    proof: {runs: band, count: $replicas}
  - when: {replicas: 1-2}
    say:
      en: Each replica takes port 8080 of its room.
      zh: 每个副本都占着所在教室的 8080 端口。
    proof: {runs: band, also: [{apart: band}]}
  - say:
      en: Port 8080 is taken in both rooms. Two replicas run, and any more must wait.
      zh: 两间教室的 8080 端口都被占了。只能跑两个副本，多出来的都得等。
    proof: {runs: band, count: 2, also: [{pending: band, count: 1+, because: NodePorts}]}
