format: 1
prompt:
  en: Li Si lives in `dorm-1`, and Xiao Gang is new. Try each effect, with the other room open and closed.
  zh: 李四住在 `dorm-1`，小刚是新来的。在另一间开着和关着时，分别试试三种效果。
controls:
  effect: [PreferNoSchedule, NoSchedule, NoExecute]
  closed: {switch: off}
nodes:
  dorm-1: {}
  dorm-2: {}
pods:
  li-si: {node: dorm-1}
  wang-wu: {node: dorm-2, cpu: 2, memory: 4Gi}
before:
  - kubectl taint node dorm-1 snores=loudly:$effect
  - kubectl cordon dorm-2  # if closed
pod: xiao-gang
about: xiao-gang
show: scores
captions:
  - when: {effect: PreferNoSchedule, closed: off}
    say:
      en: Both rooms pass. `dorm-1` is emptier, but the taint costs it more points.
      zh: 两间都能通过。`dorm-1` 虽然更空，却因为污点丢了更多的分。
    proof: [{could_use: xiao-gang}, {runs: xiao-gang, on: dorm-2}]
  - when: {effect: PreferNoSchedule}
    say:
      en: With nowhere else to go, Xiao Gang takes the noisy room.
      zh: 没别处可去，小刚就住进了这间吵的。
    proof: {runs: xiao-gang, on: dorm-1}
  - when: {effect: NoSchedule, closed: off}
    say:
      en: "`dorm-1` is filtered out for Xiao Gang. Li Si stays."
      zh: 对小刚来说，`dorm-1` 被过滤掉了。李四不用走。
    proof: [{could_use: xiao-gang, on: dorm-2}, {stays: li-si}]
  - when: {effect: NoSchedule}
    say:
      en: Xiao Gang waits, even with nowhere else to go. Li Si stays.
      zh: 就算没别处可去，小刚也只能等。李四不用走。
    proof: [{pending: xiao-gang}, {stays: li-si}]
  - say:
      en: Xiao Gang is kept out of `dorm-1`, and Li Si is evicted from it.
      zh: 小刚进不了 `dorm-1`，李四也从那里被驱逐了。
    proof: [{runs: xiao-gang, on: dorm-1, count: 0}, {evicted: li-si, by: taint}]
