format: 1
prompt:
  en: Li Si sings, Wang Wu plays chess, and Xiao Hong does both. Switch the second term on.
  zh: 李四唱歌，王五下棋，小红两样都会。打开第二项条件试试。
controls:
  second: {switch: off}
  present:
    switch: on
    label:
      en: Xiao Hong is at school
      zh: 小红来上学了
nodes:
  room-1: {}
  room-2: {}
  room-3: {}
pods:
  xiao-hong: {node: room-1, cpu: 2, memory: 4Gi, labels: {club: choir, game: chess}}  # if present
  li-si: {node: room-2, labels: {club: choir}}
  wang-wu: {node: room-2, labels: {game: chess}}
pod: zhang-san
spec: |
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels:
            club: choir
        topologyKey: kubernetes.io/hostname
      - labelSelector:  # if second
          matchLabels:
            game: chess
        topologyKey: kubernetes.io/hostname
show: [filters, labels]
captions:
  - when: {second: off}
    say:
      en: With one term, any room with a singer passes. He sits with Li Si.
      zh: 只有一项条件时，有人唱歌的教室都能通过。他和李四坐在一起。
    proof: {together: zhang-san, with: li-si}
  - when: {present: on}
    say:
      en: A second term leaves fewer rooms, not more. Only Xiao Hong matches both terms.
      zh: 多一项条件，可选的教室反而更少了。只有小红两项都符合。
    proof: {could_use: zhang-san, on: room-1}
  - say:
      en: Li Si and Wang Wu share a room, but neither matches both terms. Zhang San waits.
      zh: 李四和王五在同一间，可谁都不是两项全符合。张三只能等。
    proof: {pending: zhang-san, because: InterPodAffinity}
