format: 1
prompt:
  en: The band has three members, and the other room is closed. Slide `minAvailable`, then open that room.
  zh: 乐队有三名成员，另一间宿舍封着。拖动 `minAvailable`，再把那间打开。
controls:
  keep: {slide: 1-3, start: 2}
  open: {switch: off}
nodes:
  dorm-1: {}
  dorm-2: {cordoned: true}
pods:
  band: {replicas: 3}
files:
  budget.yaml: |
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata:
      name: band
    spec:
      minAvailable: $keep
      selector:
        matchLabels:
          app: band
after:
  - kubectl uncordon dorm-2  # if open
  - kubectl drain dorm-1
captions:
  - when: {keep: 3}
    say:
      en: 3 − 3 = 0, so nobody may go. This drain can never finish.
      zh: 3 − 3 = 0，谁也不能走。这次腾空永远完不成。
    refused: true
    proof: {stays: band, on: dorm-1}
  - when: {open: off}
    say:
      en: No replacement can start, so the drain waits with $keep still playing.
      zh: 替补启动不了，腾空就停在还剩 $keep 人的地方。
    refused: true
    proof: {runs: band, count: $keep}
  - say:
      en: Each replacement starts in `dorm-2`, which lets another member go. The drain finishes.
      zh: 每有一个替补在 `dorm-2` 启动，就可以再走一个。腾空顺利完成。
    proof: {runs: band, on: dorm-2, count: 3}
