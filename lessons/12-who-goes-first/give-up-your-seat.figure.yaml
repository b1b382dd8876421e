format: 1
prompt:
  en: Li Si fills `room-1`, at priority 100. Raise Xiao Hong's value. Then open `room-2`.
  zh: 李四占满了 `room-1`，优先级是 100。调高小红的数值，再打开 `room-2` 试试。
controls:
  value: {slide: [50, 100, 101, 1000], start: 100}
  open: {switch: off}
nodes:
  room-1: {cpu: 2}
  room-2: {cpu: 2, cordoned: true}
cluster: |
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: comics}
  value: 100
pods:
  li-si: {node: room-1, cpu: 2, spec: {priorityClassName: comics}}
before:
  - kubectl uncordon room-2  # if open
files:
  exam.yaml: |
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata:
      name: exam
    value: $value
  xiao-hong.yaml: |
    apiVersion: v1  # hide
    kind: Pod  # hide
    metadata:  # hide
      name: xiao-hong
    spec:
      priorityClassName: exam
      containers:  # hide
      - name: student
        image: nginx
        resources: {requests: {cpu: 2}}
about: xiao-hong
show: preemption
captions:
  - when: {open: on}
    say:
      en: A room has space for her, so nobody is preempted, whatever her priority.
      zh: 有教室直接就能坐，所以不管她的优先级多高，都不会抢占别人。
    proof: {runs: xiao-hong, on: room-2, also: [{stays: li-si}]}
  - when: {value: 50-100}
    say:
      en: Li Si's 100 is not lower than her $value, so he stays and she waits.
      zh: 李四的 100 并不低于她的 $value，所以他不用走，她只能等。
    proof: {pending: xiao-hong, also: [{stays: li-si}]}
  - say:
      en: Li Si's 100 is lower than her $value. He is the victim, and she takes the seat.
      zh: 李四的 100 低于她的 $value。他被抢占，座位归她。
    proof: {preempted: li-si, by: xiao-hong}
