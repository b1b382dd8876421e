format: 1
prompt:
  en: The paint is dry, and the room has one seat. Li Si came first, and has no pass. Change the value of Xiao Hong's pass.
  zh: 墙干了，教室里只有一个座位。李四先到，没有准考证。改改小红那张准考证的数值。
controls:
  value: {slide: [0, 1, 100, 1000]}
nodes:
  room-1: {cpu: 2, taints: "wet=paint:NoSchedule"}
pods:
  li-si: {cpu: 2}
setup: [{wait: 10}]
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
after:
  - wait: 10  # hide
  - kubectl taint node room-1 wet-
about: xiao-hong
captions:
  - when: {value: 0}
    say:
      en: Both have priority 0. Li Si has waited longer, so the seat is his.
      zh: 两人的优先级都是 0。李四等得更久，座位归他。
    proof: {runs: li-si, also: [{pending: xiao-hong}]}
  - say:
      en: $value is more than 0, so Xiao Hong goes first, although she came later.
      zh: $value 大于 0，所以小红虽然后到，却排在前面。
    proof: {runs: xiao-hong, also: [{pending: li-si}]}
