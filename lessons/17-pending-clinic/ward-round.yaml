format: 1
type: kubectl
title:
  en: Three patients, on your own
  zh: 独立查房
text:
  en: |
    Three patients, three causes, and one command cures each. Start with `kubectl describe pod`. Somebody has
    left a note:

    > Painting is finished everywhere. The music room's sign fell off; it is the one with the piano taint. The leak is
    **not** repaired. The readers need only 500m of CPU.

    To change a request: `kubectl set resources deployment NAME --requests=cpu=AMOUNT`
  zh: |
    三位病人，三种病因，各用一条命令就能治好。从 `kubectl describe pod` 开始。有人留了张字条：

    > 墙全都刷完了。音乐教室的门牌掉了，就是带 piano 污点的那间。漏雨的地方**还没**修好。读书会只需要 500m 的 CPU。

    修改资源请求的命令是 `kubectl set resources deployment 名字 --requests=cpu=数量`。

variants:
  art, music, wet, plain: [room-1, room-2, room-3, room-4]

nodes:
  $art: {labels: {subject: art}, cordoned: true}
  $music: {taints: "piano=loud:NoSchedule"}
  $wet: {cpu: 8, taints: "leaks=badly:NoSchedule"}
  $plain: {}
pods:
  xiao-hong: {spec: {nodeSelector: {subject: art}}}
  li-si: {spec: {nodeSelector: {subject: music}, tolerations: [{key: piano, operator: Exists}]}}
  readers: {replicas: 1, cpu: 5}
may:
  - cordon
  - node-labels: [$music]
  - requests: [readers]
  - restart: [readers]
asks_for: [relabel]

goals:
  - say:
      en: Xiao Hong is in the art room, and no room is left cordoned.
      zh: 小红在美术教室里，而且没有哪间教室还封锁着。
    runs: xiao-hong
    on: $art
    also: [{node: [$art, $music, $wet, $plain], cordoned: false}]
  - say:
      en: Li Si is in the music room, which has its sign again.
      zh: 李四在音乐教室里，门牌也挂回去了。
    runs: li-si
    on: $music
    also: [{node: $music, labelled: subject=music}]
  - say:
      en: "`readers` runs, with the request that it needs."
      zh: "`readers` 在运行，请求的正是它需要的量。"
    runs: readers
    also: [{requests: readers, cpu: 500m}]
hints:
  - en: For each patient, decide which room is meant, and ask what that room objects to.
    zh: 对每位病人，先想清楚该去哪间，再看那间为什么不收。
  - en: |
      You need one `uncordon`, one `label` and one `set resources`. Li Si's `Node-Selectors` says what the sign should
      read.
    zh: 要用到一次 `uncordon`、一次 `label` 和一次 `set resources`。门牌该写什么，看李四的 `Node-Selectors`。

solution:
  - kubectl uncordon $art
  - kubectl label node $music subject=music
  - kubectl set resources deployment readers --requests=cpu=500m
mistakes:
  into-the-leak:
    answer:
      - kubectl uncordon $art
      - kubectl label node $music subject=music
      - kubectl taint node $wet leaks-
    say:
      en: |
        A taint is there for a reason. Taking one off may end the wait, but it is not the cause. Read the note again.
      zh: 污点不是无缘无故加的。去掉它也许能让人不再等，可病根不在这儿。再读一遍字条。
why:
  en: |
    A forgotten cordon, a missing label and an oversized request are everyday causes. Nobody had to be told to try
    again; the scheduler noticed each change by itself.
  zh: 忘了解除的封锁、缺失的标签、过大的请求，都是家常便饭。你也不用催谁重试，每处改动调度器都会自己发现。
