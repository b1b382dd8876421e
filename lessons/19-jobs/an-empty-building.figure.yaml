format: 1
prompt:
  en: The east building is lost. Try each cure.
  zh: 东楼出了故障。两个办法都试一试。
controls:
  rule: [DoNotSchedule, ScheduleAnyway]
  policy: [Ignore, Honor]
nodes:
  room-1: {labels: {topology.kubernetes.io/zone: east}}
  room-2: {labels: {topology.kubernetes.io/zone: north}}
  room-3: {labels: {topology.kubernetes.io/zone: west}}
pod: {choir: {replicas: 3}}
spec: |
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: $rule
    nodeTaintsPolicy: $policy
    labelSelector:
      matchLabels:
        app: choir
after:
  - kubectl taint node room-1 node.kubernetes.io/out-of-service:NoExecute
about: choir
show: skew
captions:
  - when: {rule: ScheduleAnyway}
    say: {en: "The rule is only a score now, so it keeps nobody waiting.", zh: 这条规则现在只是打分，不会让谁等着。}
    proof: {runs: choir, count: 3}
  - when: {policy: Honor}
    say: {en: "`east` is left out of the count. Two against one is allowed.", zh: "`east` 不再参与统计，二比一是允许的。"}
    proof: {runs: choir, count: 3}
  - say:
      en: "`Ignore` is the default. `east` counts as 0, so one singer waits beside two rooms that have space."
      zh: "`Ignore` 是默认值。`east` 算作 0，两间教室都有空位，却有一名团员在等。"
    proof: [{runs: choir, count: 2}, {pending: choir, count: 1, because: PodTopologySpread}]
