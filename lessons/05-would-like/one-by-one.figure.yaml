format: 1
prompt:
  en: Add players one at a time. The scores are those of the newest.
  zh: 一个一个地增加队员。显示的是最新那一位的得分。
controls:
  size:
    slide: 1-4
    by: 1
    start: 1
nodes:
  room-1: {labels: {music: drums}}
  room-2: {labels: {music: piano}}
pod: {band: {replicas: $size}}
spec: |
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
        - weight: 100
          preference:
            matchExpressions:
              - key: music
                operator: In
                values:
                  - drums
        - weight: 85
          preference:
            matchExpressions:
              - key: music
                operator: In
                values:
                  - piano
about: band
show: scores
captions:
  - when: {size: 1}
    say: {en: "The rooms are empty, so the bigger wish decides.", zh: 两间都空着，更大的心愿说了算。}
    proof: {runs: band, on: room-1, count: 1}
  - when: {size: 2}
    say:
      en: "`room-1` has a replica now, and loses points for spreading. The second player gets the piano."
      zh: "`room-1` 已经有了一个副本，在“分散”上丢了分。第二位队员去了有钢琴的那间。"
    proof: {one_per_node: band}
  - when: {size: 3}
    say: {en: "Each room has one player, so the bigger wish decides again.", zh: 两间各有一人，又轮到更大的心愿说了算。}
    proof: {runs: band, on: room-1, count: 2}
  - say:
      en: Spreading wins again. It would win less often if the weights were further apart.
      zh: “分散”又赢了一次。两个权重差得越远，它赢的次数就越少。
    proof: {runs: band, on: room-2, count: 2}
