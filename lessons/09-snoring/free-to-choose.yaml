format: 1
type: predict
title: {en: "Where does Xiao Hua sleep?", zh: 小华住哪间？}
text:
  en: Xiao Hua tolerates snoring, and both rooms have space for her. Where does she sleep?
  zh: 小华能容忍呼噜声，两间宿舍也都住得下她。她会住哪间？

variants:
  noisy, quiet: [dorm-1, dorm-2]

nodes:
  $noisy: {taints: snores=loudly:NoSchedule}
  $quiet: {}
pods:
  xiao-ming: {node: $noisy, cpu: 2, memory: 4Gi}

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
      tolerations:
        - key: snores
          operator: Exists
          effect: NoSchedule

pod: xiao-hua
expect: $quiet
mistakes:
  $noisy:
    en: She *may* sleep there, but a toleration earns that room no points. What else tells the rooms apart?
    zh: 她可以住那间，但容忍度不会给那间宿舍加分。两间宿舍还有什么不同？
hints:
  - en: Both rooms pass the filters, so the scores decide. Which room is emptier?
    zh: 两间都能通过过滤，那就看打分。哪间更空？
why:
  en: Her toleration only lets `$noisy` pass the filter. Then the scores decide as usual, and the emptier room wins.
  zh: 容忍度只是让 `$noisy` 不被淘汰。接下来照常打分，更空的那间胜出。
