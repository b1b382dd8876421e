format: 1
type: kubectl
title:
  en: Somewhere to go
  zh: 先找好去处
text:
  en: |
    `$old` must be emptied and left cordoned, with the choir still singing. The piano has already been moved to
    `$new`. Find out what the choir needs, and give it that.
  zh: "`$old` 要腾空并保持封锁，合唱团还得继续唱。钢琴已经搬到了 `$new`。查一查合唱团需要什么，把事情办妥。"

variants:
  old, new, other: [room-1, room-2, room-3]
  key: [has, instrument]

nodes:
  $old: {labels: {$key: piano}}
  $new: {}
  $other: {}
pods:
  choir: {replicas: 2, spec: {nodeSelector: {$key: piano}}}
may: [drain, node-labels]

goals:
  - say:
      en: "`$old` is empty and cordoned, and both members of the choir run in `$new`. The other rooms are open, and only a room with the piano gets a new sign."
      zh: "`$old` 空了，也封锁着；合唱团的两名成员都在 `$new` 里。其他教室都开着，只有放着钢琴的那间挂上新门牌。"
    node: $old
    empty: true
    cordoned: true
    also: [{runs: choir, on: $new, count: 2}, {node: $new, cordoned: false, labelled: $key=piano}, {node: $other, cordoned: false, labelled: $key!=piano}]

solution: [kubectl label node $new $key=piano, kubectl drain $old]
also_right:
  - [kubectl drain $old, kubectl label node $old $key-, kubectl label node $new $key=piano]
mistakes:
  only-drain:
    answer: [kubectl drain $old]
    say:
      en: The replacements are Pending. No open room matches their selector.
      zh: 替补都是 Pending：开着的教室里，没有一间符合它们的选择器。
why:
  en: |
    The label gives the replacements somewhere to go, and the drain is what makes them. A label alone moves nobody.
  zh: 标签让替补有处可去，腾空才会让替补出现。光改标签，谁也不会动。
