format: 1
prompt:
  en: Slide the weight of the piano until Xiao Hong changes rooms.
  zh: 拖动“钢琴”的权重，直到小红换了教室。
controls:
  weight: {slide: 10-100, by: 10, start: 20}
nodes:
  room-1: {labels: {teacher: wang}}
  room-2: {labels: {piano: grand}}
  room-3: {}
pod: xiao-hong
spec: |
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
        - weight: 50
          preference:
            matchExpressions:
              - key: teacher
                operator: In
                values:
                  - wang
        - weight: $weight
          preference:
            matchExpressions:
              - key: piano
                operator: Exists
show: scores
captions:
  - when: {weight: 10-40}
    say: {en: "50 is more than $weight, so Teacher Wang's room wins.", zh: 50 大于 $weight，王老师的教室胜出。}
    proof: {runs: xiao-hong, on: room-1}
  - when: {weight: 50}
    say: {en: The weights are equal. She may get either room., zh: 两个权重一样大，她去哪一间都有可能。}
    proof: {runs: xiao-hong, not_on: room-3}
  - say: {en: "$weight is more than 50, so the piano room wins.", zh: $weight 大于 50，有钢琴的教室胜出。}
    proof: {runs: xiao-hong, on: room-2}
