format: 1
prompt:
  en: This update is stuck. Find two ways to let it finish.
  zh: 这次更新卡住了。找出两种让它走完的办法。
controls:
  missing: [0, 1]
  spare:
    switch: off
    label:
      en: A fourth room
      zh: 第四间教室
nodes:
  room-1: {}
  room-2: {}
  room-3: {}
  room-4: {}  # if spare
files:
  tutors.yaml: |
    apiVersion: apps/v1  # hide
    kind: Deployment
    metadata: {name: tutors}  # hide
    spec:
      replicas: 3
      strategy:
        rollingUpdate:
          maxSurge: 1
          maxUnavailable: $missing
      selector: {matchLabels: {app: tutors}}  # hide
      template:  # hide
        metadata: {labels: {app: tutors}}
        spec:
          containers: [{name: student, image: "nginx:1.28"}]
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector:
                  matchLabels:
                    app: tutors
                topologyKey: kubernetes.io/hostname
after:
  - kubectl set image deployment/tutors student=nginx:1.29
about: tutors
captions:
  - when: {missing: 0, spare: off}
    say:
      en: The new tutor waits for a room, and the three old ones wait for the new one.
      zh: 新助教在等教室，三个老助教在等新助教。
    proof: [{pending: tutors, count: 1, because: InterPodAffinity}, {runs: tutors, count: 3}]
  - when: {missing: 0}
    say:
      en: The first new tutor takes the spare room. Then an old one leaves, and so on until all are new.
      zh: 第一个新助教坐进空教室，一个老助教随即离开，如此轮换，直到全部换完。
    proof: {rolled_out: tutors, image: "nginx:1.29"}
  - say:
      en: An old tutor may leave first, which frees a room. The update finishes.
      zh: 老助教可以先走一个，教室就空出来了。更新顺利完成。
    proof: {rolled_out: tutors, image: "nginx:1.29"}
