format: 1
prompt:
  en: The only other room is full. Switch the toleration on, and try both keys.
  zh: 唯一的学生宿舍已经满了。打开容忍度，两个键都试一试。
controls:
  toleration: {switch: off}
  role: [master, control-plane]
nodes:
  dorm-1: {pods: 1}
  staff-room: {taints: node-role.kubernetes.io/control-plane:NoSchedule}
pods:
  li-si: {node: dorm-1, cpu: 4}
pod: xiao-gang
spec: |
  tolerations:  # if toleration
  - key: node-role.kubernetes.io/$role
    operator: Exists
    effect: NoSchedule
show: filters
captions:
  - when: {toleration: off}
    say:
      en: The staff room is empty, and Xiao Gang still waits.
      zh: 教工休息室空着，小刚却还是只能等。
    proof: {pending: xiao-gang, because: TaintToleration}
  - when: {role: master}
    say:
      en: The old key does not match this taint, so he waits.
      zh: 旧的键和这个污点对不上，他只能等。
    proof: {pending: xiao-gang, because: TaintToleration}
  - say:
      en: The key matches, and he moves in.
      zh: 键对上了，他住了进去。
    proof: {runs: xiao-gang, on: staff-room}
