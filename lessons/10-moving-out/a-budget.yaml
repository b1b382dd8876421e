format: 1
type: yaml
title:
  en: Never too few voices
  zh: 人数不能少
text:
  en: |
    The choir has $size.all members, all in `dorm-1`, and cannot sing with fewer than $size.keep. Finish its budget,
    so that a drain is safe but still possible.
  zh: 合唱团有 $size.all 名成员，都住在 `dorm-1`，少于 $size.keep 人就唱不成。请补全它的干扰预算：排空既要安全，又要做得成。

variants:
  size: [{all: 3, keep: 2}, {all: 4, keep: 3}]

nodes:
  dorm-1: {}
  dorm-2: {cordoned: true}
pods:
  choir: {replicas: $size.all}
  xiao-hua: {node: dorm-2}
setup: [kubectl uncordon dorm-2]

files:
  budget.yaml: |
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata:
      name: choir
    spec:
      selector:
        matchLabels: {app: choir}
      # ...
may: [settings]

goals:
  - say:
      en: If `dorm-2` is closed, a drain of `dorm-1` stops with exactly $size.keep still singing.
      zh: 如果 `dorm-2` 封着，排空 `dorm-1` 会停在恰好还剩 $size.keep 人的时候。
    after: [kubectl cordon dorm-2, kubectl drain dorm-1]
    runs: choir
    count: $size.keep
  - say:
      en: If `dorm-2` is open, the drain finishes with everyone there.
      zh: 如果 `dorm-2` 开着，排空能够完成，所有人都住过去。
    after: [kubectl drain dorm-1]
    runs: choir
    on: dorm-2
hints:
  - en: One line is missing. It can say how many must stay, or how many may be away.
    zh: 只缺一行：要么写至少留几个，要么写最多缺几个。

solution: {fill: "minAvailable: $size.keep"}
also_right:
  - fill: "maxUnavailable: 1"
mistakes:
  nobody-may-leave:
    answer: {fill: "minAvailable: $size.all"}
    say:
      en: Now nobody may ever leave, and the drain never ends. It evicts first; only then is a replacement made.
      zh: 这样谁都走不了，排空永远完不成。排空是先驱逐，然后才有替补。
  too-loose:
    answer: {fill: "minAvailable: 1"}
    say:
      en: That lets too many leave at once.
      zh: 这样一次走的人太多了。
why:
  en: |
    One leaves, the replacement starts, and the next may leave. With nowhere to go, the drain waits and the choir
    sings on.
  zh: 走一个，替补启动，再走下一个。要是没地方可去，排空就等着，歌声不会停。
