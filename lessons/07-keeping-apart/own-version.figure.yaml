format: 1
prompt:
  en: Switch `matchLabelKeys` on, and the same update runs again from the start.
  zh: 打开 `matchLabelKeys`，同一次更新会从头再来一遍。
controls:
  keys: {switch: off}
nodes:
  room-1: {}
  room-2: {}
  room-3: {}
pod: {tutors: {replicas: 3}}
spec: |
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels:
            app: tutors
        matchLabelKeys:  # if keys
        - pod-template-hash  # if keys
        topologyKey: kubernetes.io/hostname
after:
  - kubectl set image deployment/tutors main=nginx:1.29
about: tutors
captions:
  - when: {keys: off}
    say:
      en: The new tutor avoids the old ones too, so the update is stuck.
      zh: 新助教连老助教也要避开，更新卡住了。
    proof: {pending: tutors, count: 1, because: InterPodAffinity}
  - say:
      en: The new tutors avoid only each other. The update finishes, with one in each room.
      zh: 新助教只避开彼此。更新完成，仍然是一间一个。
    proof: [{rolled_out: tutors, image: "nginx:1.29"}, {one_per_node: tutors}]
