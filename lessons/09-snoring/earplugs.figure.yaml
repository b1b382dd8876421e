format: 1
prompt:
  en: Change the operator, then switch the key off. Watch which rooms pass.
  zh: 换一个操作符，再把键关掉，看看哪些宿舍能通过。
controls:
  operator: [Equal, Exists]
  key: {switch: on}
nodes:
  dorm-1: {taints: snores=loudly:NoSchedule}
  dorm-2: {taints: snores=softly:NoSchedule}
  dorm-3: {taints: [snores=loudly:NoSchedule, leaks=badly:NoSchedule]}
pod: xiao-hua
spec: |
  tolerations:
  - operator: $operator
    key: snores  # if key
    value: loudly  # if operator=Equal
    effect: NoSchedule
show: filters
captions:
  - when: {operator: Equal, key: on}
    say:
      en: She tolerates only `snores=loudly`. `dorm-2` has another value, and `dorm-3` also leaks.
      zh: 她只容忍 `snores=loudly`。`dorm-2` 的值不一样，`dorm-3` 还漏雨。
    proof: {could_use: xiao-hua, on: dorm-1}
  - when: {operator: Equal}
    say:
      en: "`Equal` needs a key, so Kubernetes refuses this pod."
      zh: "`Equal` 必须有键，所以 Kubernetes 拒绝了这个 Pod。"
    refused: true
  - when: {key: on}
    say:
      en: She tolerates snoring of any kind. The leak still keeps her out of `dorm-3`.
      zh: 什么样的呼噜她都能忍，但漏雨仍然把她挡在 `dorm-3` 外面。
    proof: {could_use: xiao-hua, on: [dorm-1, dorm-2]}
  - say:
      en: With no key, she tolerates every `NoSchedule` taint, even the leak.
      zh: 不写键，她就容忍所有 `NoSchedule` 污点，连漏雨也不例外。
    proof: {could_use: xiao-hua}
