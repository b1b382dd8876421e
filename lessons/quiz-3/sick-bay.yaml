format: 1
type: kubectl
title:
  en: Make a sick room
  zh: 腾一间隔离室
text:
  en: |
    `$bay` is to become the sick room. With one taint, send the choir elsewhere and keep newcomers out. The nurse, who
    tolerates the key `$key` with any value or effect, must stay.
  zh: "`$bay` 要改成隔离室。只用一个污点，让合唱团搬到别处，新人也进不来。护士必须留下，她容忍键为 `$key` 的污点，值和效果不限。"

variants:
  bay, other: [dorm-1, dorm-2]
  key: [flu, measles]

nodes:
  $bay: {}
  $other: {}
pods:
  xiao-ming: {node: $other, cpu: 2, memory: 4Gi}
  nurse: {node: $bay, spec: {tolerations: [{key: $key, operator: Exists}]}}
  choir: {replicas: 1}
may: [{taints: [$bay]}]

goals:
  - say:
      en: "`$bay` has one taint. The nurse stays, the choir is in `$other`, and no newcomer can get into `$bay`."
      zh: "`$bay` 只有一个污点。护士留下，合唱团在 `$other`，新来的谁也进不了 `$bay`。"
    after: [kubectl cordon $other, {pods: {newcomer: {}}}]
    stays: nurse
    also: [{runs: choir, on: $other}, {pending: newcomer}, {node: $bay, taints: 1}]

solution: ["kubectl taint node $bay $key=yes:NoExecute"]
mistakes:
  too-gentle:
    answer: ["kubectl taint node $bay $key=yes:NoSchedule"]
    say:
      en: That stops newcomers, but the choir is still inside.
      zh: 新人是拦住了，合唱团还在里面。
why:
  en: "`NoExecute` both evicts and filters, and spares those who tolerate it."
  zh: "`NoExecute` 既驱逐又过滤，只放过容忍它的 Pod。"
