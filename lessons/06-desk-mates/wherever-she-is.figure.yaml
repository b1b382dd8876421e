format: 1
prompt:
  en: Give Xiao Hong another room. Then switch Zhang San's rule off.
  zh: 给小红换一间教室，再把张三的规则关掉试试。
controls:
  hers:
    pick: [room-1, room-2, room-3]
    label:
      en: Xiao Hong's room
      zh: 小红的教室
  rule: {switch: on}
nodes:
  room-1: {}
  room-2: {}
  room-3: {}
pods:
  xiao-hong: {node: $hers, cpu: 2, memory: 4Gi}
pod: zhang-san
spec: |
  affinity:  # if rule
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels:
            app: xiao-hong
        topologyKey: kubernetes.io/hostname
show: [filters, labels]
captions:
  - when: {rule: off}
    say:
      en: With no rule, he gets an emptier room than hers.
      zh: 没有规则，他就被排进一间更空的教室。
    proof: {runs: zhang-san, not_on: $hers}
  - say:
      en: She is in `$hers`, so only `$hers` passes the filter.
      zh: 她在 `$hers`，所以只有 `$hers` 能通过过滤。
    proof: {could_use: zhang-san, on: $hers}
