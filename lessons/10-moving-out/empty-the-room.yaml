format: 1
type: kubectl
title:
  en: Clear the room
  zh: 腾出房间
text:
  en: |
    The painters finished `$done` yesterday, and start on `$next` today. Empty it and keep it closed. Both members of
    the choir need a bed tonight.
  zh: "`$done` 昨天刷完了，今天轮到 `$next`。请把它腾空并保持封锁。合唱团的两名成员今晚都得有床睡。"

variants:
  next, done: [dorm-1, dorm-2]

nodes:
  $next: {}
  $done: {cordoned: true}
pods:
  choir: {replicas: 2}
may: [drain]

goals:
  - say:
      en: "`$next` is empty and cordoned."
      zh: "`$next` 已腾空，并处于封锁状态。"
    node: $next
    empty: true
    cordoned: true
  - say:
      en: Both choir members sleep in `$done`, which is not cordoned.
      zh: 合唱团的两名成员都睡在已解除封锁的 `$done`。
    runs: choir
    on: $done
    count: 2
    also: [{node: $done, cordoned: false}]
hints:
  - en: Run `kubectl get nodes`. What did yesterday's painters forget?
    zh: 运行 `kubectl get nodes`，看看昨天收工时忘了什么。
  - en: One room needs `uncordon`, the other `drain`.
    zh: 一间要 `uncordon`，另一间要 `drain`。

solution: [kubectl uncordon $done, kubectl drain $next]
also_right:
  - [kubectl drain $next --ignore-daemonsets, kubectl uncordon $done]
mistakes:
  only-cordon:
    answer: [kubectl uncordon $done, kubectl cordon $next]
    say:
      en: The room is closed, with the choir still inside. A cordon evicts nobody.
      zh: 门是封了，人还在里面。封锁不会驱逐任何人。
  nowhere-to-go:
    answer: [kubectl drain $next]
    say:
      en: The room is empty, but the choir is in the corridor. The other room is still cordoned.
      zh: 房间空了，合唱团却站在走廊里。另一间还封着呢。
why:
  en: |
    A drained node stays cordoned until someone opens it. Open the spare room first, then drain, and nobody is left in
    the corridor.
  zh: 腾空过的节点会一直封着，直到有人解除。先打开空房，再腾空，就没人需要在走廊里等。
