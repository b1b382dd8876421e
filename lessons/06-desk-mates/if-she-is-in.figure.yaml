format: 1
prompt:
  en: Send Xiao Hong home. Then compare the soft rule with the hard one.
  zh: 让小红请假回家，再比较软性规则和硬性规则。
controls:
  present:
    switch: on
    label:
      en: Xiao Hong is at school
      zh: 小红来上学了
  rule:
    pick: [{id: soft, en: Soft, zh: 软性}, {id: hard, en: Hard, zh: 硬性}]
    label:
      en: Li Si's rule
      zh: 李四的规则
nodes:
  room-1: {}
  room-2: {}
pods:  # if present
  xiao-hong: {node: room-1, cpu: 2, memory: 4Gi}
pod: li-si
spec: |
  affinity:
    podAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:  # if rule=soft
      - weight: 50  # if rule=soft
        podAffinityTerm:
          labelSelector:
            matchLabels:
              app: xiao-hong
          topologyKey: kubernetes.io/hostname
      requiredDuringSchedulingIgnoredDuringExecution:  # if rule=hard
      - labelSelector:  # if rule=hard
          matchLabels:
            app: xiao-hong
        topologyKey: kubernetes.io/hostname
show: [scores, labels]
captions:
  - when: {rule: soft, present: on}
    say:
      en: Both rooms pass. Her room gets extra points, and wins.
      zh: 两间都能通过。她那间得到加分，胜出。
    proof: [{could_use: li-si}, {runs: li-si, on: room-1}]
  - when: {rule: soft}
    say:
      en: No room gets extra points, and he still has a seat.
      zh: 哪间都没有加分，他照样有座位。
    proof: {runs: li-si}
  - when: {present: on}
    say:
      en: Only her room passes, so there is nothing to score.
      zh: 只有她那间能通过，用不着打分。
    proof: {could_use: li-si, on: room-1}
  - say:
      en: No room is near her, so he waits.
      zh: 没有一间教室挨着她，他只能等。
    proof: {pending: li-si, because: InterPodAffinity}
