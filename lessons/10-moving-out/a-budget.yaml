format: 1
type: yaml
title:
  en: Never too few voices
  zh: 人数不能少
text:
  en: |
    The choir has $size.all members with the label `app=choir`, all in `dorm-1`. It cannot sing with fewer than
    $size.keep.

    Write the whole manifest of a PodDisruptionBudget named `choir`, so that a drain is safe but still possible. Its
    `apiVersion` is `policy/v1`.
  zh: |
    合唱团有 $size.all 名成员，都带着标签 `app=choir`，住在 `dorm-1`，少于 $size.keep 人就唱不成。

    从头写一个名叫 `choir` 的 PodDisruptionBudget，让腾空既安全，又做得成。它的 `apiVersion` 是 `policy/v1`。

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
  budget.yaml: ""
may: [settings]

goals:
  - say:
      en: If `dorm-2` is closed, a drain of `dorm-1` stops with exactly $size.keep still singing. The budget counts no other pods.
      zh: 如果 `dorm-2` 封着，腾空 `dorm-1` 会停在恰好还剩 $size.keep 人的时候。预算不能把别的 Pod 算进去。
    after: [kubectl cordon dorm-2, kubectl drain dorm-1]
    runs: choir
    count: $size.keep
    cases:
      - before: [{pods: {visitor: {node: dorm-2}}}]
        after: [kubectl cordon dorm-2, kubectl drain dorm-1]
        runs: choir
        count: $size.keep
  - say:
      en: If `dorm-2` is open, the drain finishes with everyone there.
      zh: 如果 `dorm-2` 开着，腾空能够完成，所有人都住过去。
    after: [kubectl drain dorm-1]
    runs: choir
    on: dorm-2
hints:
  - en: Start with `apiVersion`, `kind` and `metadata`. `kubectl explain pdb.spec` lists the fields of `spec`.
    zh: 先写 `apiVersion`、`kind` 和 `metadata`。`kubectl explain pdb.spec` 会列出 `spec` 里的字段。
  - en: "`spec` needs a `selector` with `matchLabels`, and either `minAvailable` or `maxUnavailable`."
    zh: "`spec` 里要有带 `matchLabels` 的 `selector`，再加上 `minAvailable` 或 `maxUnavailable`。"

solution:
  files:
    budget.yaml: |
      apiVersion: policy/v1
      kind: PodDisruptionBudget
      metadata:
        name: choir
      spec:
        minAvailable: $size.keep
        selector:
          matchLabels:
            app: choir
also_right:
  - {from: solution, replace: {"minAvailable: $size.keep": "maxUnavailable: 1"}}
mistakes:
  nobody-may-leave:
    answer: {from: solution, replace: {"minAvailable: $size.keep": "minAvailable: $size.all"}}
    say:
      en: Now nobody may ever leave, and the drain never ends. It evicts first; only then is a replacement made.
      zh: 这样谁都走不了，腾空永远完不成。腾空是先驱逐，然后才有替补。
  too-loose:
    answer: {from: solution, replace: {"minAvailable: $size.keep": "minAvailable: 1"}}
    say:
      en: That lets too many leave at once.
      zh: 这样一次走的人太多了。
why:
  en: |
    One leaves, the replacement starts, and the next may leave. With nowhere to go, the drain waits and the choir
    sings on.
  zh: 走一个，替补启动，再走下一个。要是没地方可去，腾空就等着，歌声不会停。
