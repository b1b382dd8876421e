format: 1
prompt:
  en: Switch `nodeName` on. Then close the room.
  zh: 打开 `nodeName`，再把那间教室关上。
controls:
  named: {switch: off}
  closed: {switch: off}
nodes:
  room-1: {}
  room-2: {}
pods:
  li-si: {node: room-2, cpu: 2, memory: 4Gi}
before:
  - kubectl cordon room-2  # if closed
pod: wang-wu
spec: |
  containers:
    - name: student
      image: nginx
  nodeName: room-2  # if named
captions:
  - when: {named: off, closed: off}
    say: {en: "The scheduler chooses, and picks the emptier room.", zh: 由调度器来挑，它选了更空的那间。}
    proof: {runs: wang-wu, on: room-1}
  - when: {named: off}
    say: {en: The scheduler sees that `room-2` is closed and crosses it out., zh: 调度器看到 `room-2` 关了门，就把它划掉。}
    proof: {could_use: wang-wu, on: room-1}
  - when: {closed: off}
    say: {en: He goes straight to `room-2`. No room was scored., zh: 他直奔 `room-2`，哪间教室都没有打分。}
    proof: {runs: wang-wu, on: room-2, also: {scheduled: wang-wu, skipped: true}}
  - say:
      en: The room is closed, and he still gets in. That notice is for the scheduler, which never sees him.
      zh: 教室关了门，他照样进去了。那张告示是给调度器看的，而调度器根本没见到他。
    proof: {runs: wang-wu, on: room-2, also: {scheduled: wang-wu, skipped: true}}
