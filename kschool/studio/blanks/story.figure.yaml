format: 1
prompt:
  en: Pick a teacher, and watch where Zhang San goes.
  zh: 选一位老师，看看张三会去哪儿。
controls:
  teacher: [wang, li, sun]
nodes:
  room-1: {labels: {teacher: wang}}
  room-2: {labels: {teacher: li}}
pod: zhang-san
spec: |
  nodeSelector:
    teacher: $teacher
captions:
  - when: {teacher: sun}
    say:
      en: No door has this sign, so he waits.
      zh: 没有哪间教室挂着这块门牌，他只能等。
    proof: {pending: zhang-san}
  - say:
      en: Only one door has the sign `teacher=$teacher`.
      zh: 只有一间教室挂着 `teacher=$teacher` 这块门牌。
    proof: {runs: zhang-san, on: teacher=$teacher}
