format: 1
prompt: {en: "Try it: pick a teacher.", zh: 试一试：选一位老师。}
controls:
  teacher: [wang, li, zhao, sun]
nodes:
  room-1: {labels: {teacher: wang}}
  room-2: {labels: {teacher: li}}
  room-3: {labels: {teacher: zhao}}
pod: zhang-san
spec: |
  nodeSelector:
    teacher: $teacher
proof:
  - {pending: zhang-san}  # if teacher=sun
  - {runs: zhang-san, on: teacher=$teacher}  # unless teacher=sun
