format: 1
type: multiple
title:
  en: Half a reservation
  zh: 只做了一半的专用宿舍
text:
  en: |
    `dorm-1` has the taint `for=band:NoSchedule`. The band's pods tolerate it, and have no other rules. Other pods
    have no tolerations. `dorm-2` is an ordinary room. Tick everything that the scheduler might do.
  zh: "`dorm-1` 带着污点 `for=band:NoSchedule`。乐队的 Pod 容忍它，此外没有任何规则；其他 Pod 没有容忍度。`dorm-2` 是普通宿舍。调度器可能做出哪些安排？"

nodes:
  dorm-1: {taints: "for=band:NoSchedule"}
  dorm-2: {}
proof:
  - say:
      en: Two band members arrive
      zh: 来了两名乐队成员
    after: [{pods: {band: {replicas: 2, spec: {tolerations: [{key: for, value: band}]}}}}]
    one_per_node: band
  - say:
      en: Another pod arrives while `dorm-2` is full
      zh: "`dorm-2` 满了，又来了别的 Pod"
    after: [{pods: {li-si: {node: dorm-2, cpu: 4}, other: {cpu: 1}}}]
    pending: other
  - say:
      en: A band member arrives while `dorm-1` is full
      zh: "`dorm-1` 满了，又来了乐队成员"
    after:
      - pods:
          li-si: {node: dorm-1, cpu: 4}
          band: {cpu: 1, spec: {tolerations: [{key: for, value: band}]}}
    runs: band
    on: dorm-2

options:
  - wrong:
      en: Leave a band member Pending when `dorm-1` is full and `dorm-2` is empty
      zh: "`dorm-1` 满了而 `dorm-2` 空着时，让乐队成员一直 Pending"
    why:
      en: A toleration rules out no room, so the band may use `dorm-2` too.
      zh: 容忍度不会排除任何宿舍，乐队也可以住 `dorm-2`。
  - right:
      en: Put a band member in `dorm-2` while `dorm-1` has space
      zh: "`dorm-1` 还有空位时，就把乐队成员放进 `dorm-2`"
  - wrong:
      en: Put another pod in `dorm-1` once `dorm-2` is full
      zh: "`dorm-2` 满了以后，把别的 Pod 放进 `dorm-1`"
    why:
      en: "`NoSchedule` is a filter, however full the other rooms are."
      zh: "`NoSchedule` 是过滤，别的宿舍再满也一样。"
  - wrong:
      en: Move a band member from `dorm-2` to `dorm-1` later
      zh: 过后把乐队成员从 `dorm-2` 挪到 `dorm-1`
    why:
      en: The scheduler never moves a pod.
      zh: 调度器从不挪动 Pod。
why:
  en: The taint keeps strangers out, but nothing keeps the band in. That needs a label and a selector as well.
  zh: 污点挡住了外人，却没有什么把乐队留在里面。那还得加上标签和选择器。
