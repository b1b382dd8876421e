format: 1
prompt:
  en: Close Teacher Wang's room. Then add a second teacher to his list.
  zh: 关上王老师的教室，再往他的列表里加一位老师。
controls:
  closed: {switch: off}
  second: {switch: off}
nodes:
  room-1: {labels: {teacher: wang}}
  room-2: {labels: {teacher: zhao}}
  room-3: {labels: {teacher: li}}
before:
  - kubectl cordon room-1  # if closed
pod: zhang-san
spec: |
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - key: teacher
                operator: In
                values:
                  - wang
                  - zhao  # if second
show: filters
captions:
  - when: {closed: off, second: off}
    say: {en: Only `room-1` has a teacher from his list., zh: 只有 `room-1` 的老师在他的列表里。}
    proof: {could_use: zhang-san, on: room-1}
  - when: {second: off}
    say: {en: "Two rooms are open and empty, but he must have Teacher Wang. He waits.", zh: 另外两间都开着、空着，可他非王老师不可，只好等。}
    proof: {pending: zhang-san}
  - when: {closed: off}
    say:
      en: Either value is enough, so two rooms pass. The order of the list does not matter.
      zh: 符合任何一个值就行，所以两间都通过。列表的先后顺序没有意义。
    proof: {could_use: zhang-san, on: [room-1, room-2]}
  - say:
      en: Teacher Zhao is on his list too, so he has a seat. A `nodeSelector` cannot say "this or that".
      zh: 赵老师也在列表里，他有座位了。这种“二选一”，`nodeSelector` 是写不出来的。
    proof: {runs: zhang-san, on: room-2}
