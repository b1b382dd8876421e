format: 1
type: kubectl
title:
  en: Empty a room
  zh: 腾空一间教室
text:
  en: "`room-1` is to be painted. Move the choir out, and let nobody in."
  zh: "`room-1` 要粉刷了。请合唱队搬出去，也别再让人进来。"

nodes:
  room-1: {}
  room-2: {}
pods:
  choir: {replicas: 2}
may: [drain]

goals:
  - say:
      en: "`room-1` is closed and empty."
      zh: "`room-1` 已关闭，里面没有人。"
    node: room-1
    cordoned: true
    empty: true
  - say:
      en: Both singers have a seat in another room, which stays open.
      zh: 两名队员都在别的教室坐下了，那里仍然开着。
    runs: choir
    not_on: room-1
    count: 2
    also: [{node: room-2, cordoned: false}]

solution:
  - kubectl drain room-1
why:
  en: A drain cordons the node and evicts its pods. Their Deployment replaces them elsewhere.
  zh: 腾空会先封锁节点，再驱逐上面的 Pod。Deployment 会在别处补上新的。
