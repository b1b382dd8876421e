format: 1
type: kubectl
title:
  en: The largest safe choir
  zh: 合唱团最多能招几个人
text:
  en: |
    Each singer requests 1500m of CPU. Make the choir as large as you can, so that every singer still runs when any one
    building is lost.

    Use `kubectl scale deployment choir --replicas=NUMBER`. Then open **What if…** and try the loss of each building.
  zh: |
    每名团员请求 1500m 的 CPU。请让合唱团尽量大，同时保证不管少了哪一栋楼，所有团员都还能运行。

    使用 `kubectl scale deployment choir --replicas=人数`，再用“假如……”把每栋楼的故障都试一遍。

variants:
  large, middle, small: [east, north, west]
  size: [{cpu: 4, safe: 3, over: 4, under: 2}, {cpu: 5, safe: 4, over: 5, under: 3}]

nodes:
  room-1: {cpu: 7, labels: {topology.kubernetes.io/zone: $large}}
  room-2: {cpu: $size.cpu, labels: {topology.kubernetes.io/zone: $middle}}
  room-3: {cpu: 2500m, labels: {topology.kubernetes.io/zone: $small}}
pods:
  choir: {replicas: 1, cpu: 1500m}
may: [replicas]

goals:
  - say:
      en: Whichever building is lost, every singer runs. Without the largest building, there is no seat for one more.
      zh: 不管少了哪一栋楼，所有团员都能运行；而少了最大的那栋楼，再多一个就坐不下。
    cases:
      - after: ["kubectl taint node room-2 node.kubernetes.io/out-of-service:NoExecute"]
        runs: choir
      - after: ["kubectl taint node room-3 node.kubernetes.io/out-of-service:NoExecute"]
        runs: choir
      - after: ["kubectl taint node room-1 node.kubernetes.io/out-of-service:NoExecute", {pods: {one-more: {cpu: 1500m}}}]
        runs: choir
        also: [{pending: one-more}]
hints:
  - en: Which building would be the worst to lose? Count the seats without it.
    zh: 少了哪栋楼损失最大？去掉它，再数座位。
  - en: Divide the CPUs of `room-2` by 1.5, and round down. Do the same for `room-3`, and add the two.
    zh: 用 `room-2` 的 CPU 数除以 1.5，向下取整；`room-3` 也这样算，再把两个结果相加。

solution:
  - kubectl scale deployment choir --replicas=$size.safe
mistakes:
  added-first:
    answer: ["kubectl scale deployment choir --replicas=$size.over"]
    say:
      en: Without `$large`, one singer waits. The CPU that is left over in two rooms cannot be put together.
      zh: 少了 `$large`，就有一名团员要等。两间教室各自多出来的 CPU，没法凑到一起用。
  too-careful:
    answer: ["kubectl scale deployment choir --replicas=$size.under"]
    say:
      en: That is safe, but a seat is still free even without the largest building.
      zh: 这样是保险，可就算少了最大的那栋楼，也还空着一个座位。
why:
  en: |
    Without `$large`, the other two rooms seat $size.safe. A large zone adds seats, but the smaller zones must hold
    everyone when it fails.
  zh: 少了 `$large`，另外两间一共能坐 $size.safe 名。大的可用区只是让平时更宽裕；真出了故障，所有人都得靠那几个小的。
