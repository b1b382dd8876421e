format: 1
type: choice
title:
  en: The large building closes
  zh: 最大的楼关了
text:
  en: |
    Eight singers each request 2 CPUs, and all run. The room in `$large` has 8 CPUs, and the other two have 5 each. Then
    `$large` is lost. How many singers are left Pending?
  zh: 八名团员每人请求 2 个 CPU，现在都在运行。`$large` 的教室有 8 个 CPU，另外两间各有 5 个。随后 `$large` 出了故障。会有几名团员一直 Pending？

variants:
  large, one, two: [east, north, west]

nodes:
  room-1: {cpu: 8, labels: {topology.kubernetes.io/zone: $large}}
  room-2: {cpu: 5, labels: {topology.kubernetes.io/zone: $one}}
  room-3: {cpu: 5, labels: {topology.kubernetes.io/zone: $two}}
pods:
  choir: {replicas: 8, cpu: 2}
steps:
  - kubectl taint node room-1 node.kubernetes.io/out-of-service:NoExecute
proof:
  - {pending: choir, count: 4}

options:
  - right: "4"
  - wrong: "3"
    why:
      en: That adds 5 and 5 before dividing. Each room seats two, with 1 CPU left over.
      zh: 这是先把两个 5 加起来再除。每间只坐得下两名，各多出 1 个 CPU。
  - wrong: "2"
    why:
      en: Half a seat is no seat. Round down in each room.
      zh: 半个座位坐不了人，每间都要向下取整。
  - wrong: "0"
    why:
      en: The Deployment makes new pods, but nobody has kept seats for them.
      zh: Deployment 会创建替补，可没人给它们留座位。
why:
  en: The two small rooms seat two each, and they were already full. All four replacements wait.
  zh: 两间小教室各坐两名，本来就满了，四个替补全得等着。
