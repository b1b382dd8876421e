format: 1
prompt:
  en: Add the piano to her list. Then try the other teacher.
  zh: 把钢琴加到她的要求里，再换一位老师试试。
controls:
  teacher: [li, wang]
  piano: {switch: off}
nodes:
  room-1: {labels: {teacher: wang}}
  room-2: {labels: {teacher: li}}
  room-3: {labels: {teacher: li, music: piano}}
pods:
  li-si: {node: room-3, cpu: 1, memory: 2Gi}
pod: xiao-hong
spec: |
  nodeSelector:
    teacher: $teacher
    music: piano  # if piano
show: filters
captions:
  - when: {teacher: li, piano: off}
    say:
      en: Two rooms pass. The extra sign on `room-3` does no harm, but `room-2` is emptier.
      zh: 两间教室通过。`room-3` 多一块门牌并不碍事，不过 `room-2` 更空。
    proof: {could_use: xiao-hong, on: [room-2, room-3], also: {runs: xiao-hong, on: room-2}}
  - when: {teacher: li}
    say: {en: Only `room-3` has both labels., zh: 只有 `room-3` 两个标签都有。}
    proof: {could_use: xiao-hong, on: room-3}
  - when: {piano: off}
    say: {en: Only `room-1` says `teacher=wang`., zh: 只有 `room-1` 写着 `teacher=wang`。}
    proof: {could_use: xiao-hong, on: room-1}
  - say:
      en: One room has the teacher, and another has the piano. No room has both, so she waits.
      zh: 一间有王老师，另一间有钢琴，却没有哪间两样都有，她只能等。
    proof: {pending: xiao-hong}
