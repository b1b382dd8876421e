format: 1
prompt:
  en: These lines of his form say which sign he looks for. Pick each teacher in turn.
  zh: 报名表上的这几行，写的是他要找哪块门牌。把每位老师都点一遍。
controls:
  teacher: [li, zhao, wang, sun]
nodes:
  room-1: {labels: {teacher: li}}
  room-2: {labels: {teacher: zhao}}
  room-3: {labels: {teacher: wang}}
pod: zhang-san
spec: |
  nodeSelector:
    teacher: $teacher
captions:
  - when: {teacher: sun}
    say:
      en: No door says `teacher=sun`, so Zhang San waits in the corridor.
      zh: 没有哪块门牌写着 `teacher=sun`，张三只好在走廊里等。
    proof: {pending: zhang-san}
  - say:
      en: One door says `teacher=$teacher`. The scheduler finds it, and Zhang San sits there.
      zh: 有一块门牌写着 `teacher=$teacher`。调度器找到了它，张三就坐进这一间。
    proof: {runs: zhang-san, on: teacher=$teacher}
