format: 1
prompt:
  en: Try the toleration alone, the selector alone, and then both.
  zh: 先只开容忍度，再只开选择器，最后两个都打开。
controls:
  toleration: {switch: on}
  selector: {switch: off}
nodes:
  dorm-1: {}
  dorm-2: {}
  dorm-3: {labels: {reserved: chess}, taints: reserved=chess:NoSchedule}
pod: {chess: {replicas: 3}}
spec: |
  tolerations:  # if toleration
  - key: reserved
    value: chess
    effect: NoSchedule
  nodeSelector:  # if selector
    reserved: chess
captions:
  - when: {toleration: on, selector: off}
    say:
      en: They may use `dorm-3`, but only one of them is put there.
      zh: 他们可以住 `dorm-3`，可只有一个人被分到那里。
    proof: {runs: chess, on: dorm-3, count: 1}
  - when: {toleration: on}
    say:
      en: The toleration lets them in, and the selector allows no other room.
      zh: 容忍度让他们进得去，选择器让他们去不了别处。
    proof: {runs: chess, on: dorm-3}
  - when: {selector: on}
    say:
      en: They accept only `dorm-3`, and its taint keeps them out. All three wait.
      zh: 他们只认 `dorm-3`，却被那里的污点挡住了。三个人都在等。
    proof: {pending: chess, count: 3}
  - say:
      en: The taint keeps the club out of its own room.
      zh: 污点把棋社也挡在了自己的宿舍外面。
    proof: {runs: chess, not_on: dorm-3}
