format: 1
prompt:
  en: Each building has three seats. Close the east building, then find the largest choir that is safe.
  zh: 每栋楼有三个座位。先关掉东楼，再找出合唱团最多几个人才保险。
controls:
  replicas: {slide: 4-9, start: 8, label: {en: Singers, zh: 团员人数}}
  closed: {switch: off}
nodes:
  room-1: {cpu: 3, labels: {topology.kubernetes.io/zone: east}}
  room-2: {cpu: 3, labels: {topology.kubernetes.io/zone: north}}
  room-3: {cpu: 3, labels: {topology.kubernetes.io/zone: west}}
pods:
  choir: {replicas: $replicas, cpu: 1}
after:
  - kubectl taint node room-1 node.kubernetes.io/out-of-service:NoExecute  # if closed
about: choir
domains: topology.kubernetes.io/zone
captions:
  - when: {closed: off}
    say: {en: All $replicas have seats. This does not tell you whether they are safe., zh: $replicas 个人都有座位，但这还看不出保不保险。}
    proof: {runs: choir}
  - when: {replicas: 4-6}
    say: {en: "Six seats are left, so all $replicas run again.", zh: 还剩六个座位，$replicas 个人又都坐下了。}
    proof: {runs: choir, not_on: room-1}
  - say: {en: "Six seats are left for $replicas singers. The rest wait.", zh: $replicas 个人只剩六个座位，多出来的只能等。}
    proof: [{runs: choir, count: 6}, {pending: choir, count: 1+}]
