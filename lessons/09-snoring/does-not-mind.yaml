format: 1
type: yaml
title: {en: A bed for Xiao Hua, zh: 给小华找张床}
text:
  en: |
    Both rooms are tainted, so Xiao Hua is in the corridor. She doesn't mind snoring, however loud. She does mind
    $bad.en.

    Replace `# ...` with her tolerations.
  zh: |
    两间宿舍都有污点，小华只好待在走廊里。呼噜声多大她都无所谓，但她受不了$bad.zh。

    把 `# ...` 换成她的容忍度。

variants:
  noisy, other: [dorm-1, dorm-2]
  bad:
    - {key: leaks, en: a leaking roof, zh: 屋顶漏水}
    - {key: smells, en: the smell of old socks, zh: 臭袜子的味道}

nodes:
  $noisy: {taints: snores=loudly:NoSchedule}
  $other: {taints: $bad.key=badly:NoSchedule}

files:
  xiao-hua.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: xiao-hua
    spec:
      containers:
        - name: student
          image: nginx
      # ...
may: [tolerations]

goals:
  - say: {en: Xiao Hua has a bed in `$noisy`., zh: 小华住进 `$noisy`。}
    runs: xiao-hua
    on: $noisy
    points: 2
  - say:
      en: She still moves in if the taint becomes `snores=thunderously`, or has any other value.
      zh: 污点变成 `snores=thunderously`，或者任何别的值，她照样住进去。
    before: [kubectl taint node $noisy snores=thunderously:NoSchedule --overwrite]
    runs: xiao-hua
    on: $noisy
    cases:
      - before: [kubectl taint node $noisy snores=softly:NoSchedule --overwrite]
        runs: xiao-hua
        on: $noisy
  - say: {en: "If `$noisy` is closed, she waits in the corridor.", zh: "`$noisy` 关门时，她在走廊里等。"}
    before: [kubectl cordon $noisy]
    pending: xiao-hua

hints:
  - en: Start with `tolerations:`, then one item with a `key`, an `operator` and an `effect`.
    zh: 先写 `tolerations:`，下面写一项，包含 `key`、`operator` 和 `effect`。
  - en: '"However loud" means any value. Which operator takes no `value`?'
    zh: “多大都无所谓”就是什么值都行。哪个操作符不用写 `value`？

solution:
  fill: |
    tolerations:
      - key: snores
        operator: Exists
        effect: NoSchedule
also_right:
  - fill: "tolerations: [{key: snores, operator: Exists}]"
mistakes:
  one-value:
    answer: {fill: "tolerations: [{key: snores, value: loudly, effect: NoSchedule}]"}
    say:
      en: A toleration with a value matches that value and nothing else. She accepts any snoring, so the value should not matter.
      zh: 写了值的容忍度只匹配那一个值。她什么呼噜都能忍，所以不该限定值。
  no-key:
    answer: {fill: "tolerations: [{operator: Exists}]"}
    say:
      en: With no key, `Exists` tolerates every taint there is, $bad.en included. Name the key.
      zh: 不写键，`Exists` 就会容忍所有污点，连$bad.zh也算在内。把键写上。
  value-with-exists:
    answer: {fill: "tolerations: [{key: snores, operator: Exists, value: loudly}]"}
    say:
      en: "`Exists` means any value, so Kubernetes refuses a `value` beside it."
      zh: "`Exists` 的意思就是任何值，所以 Kubernetes 不允许再写 `value`。"
why:
  en: "`Exists` with a key tolerates that one kind of taint, whatever its value. Every other taint still keeps her out."
  zh: 带键的 `Exists` 只容忍这一种污点，值是什么都行。别的污点照样能挡住她。
