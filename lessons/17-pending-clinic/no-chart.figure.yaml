format: 1
prompt:
  en: Xiao Ming has three mistakes. Correct them from the top, and see how far he gets.
  zh: 小明的报名表有三处错。从上往下逐个改正，看他能走到哪一步。
controls:
  name: [Xiao-Ming, xiao-ming]
  planner: [night-school, default-scheduler]
  cpu: [500, 500m]
nodes:
  room-1: {}
files:
  xiao-ming.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: $name
    spec:
      schedulerName: $planner
      containers:
      - name: student
        image: nginx
        resources:
          requests:
            cpu: $cpu
show: event
captions:
  - when: {name: Xiao-Ming}
    refused: true
    say: {en: "The front desk refuses a name with capitals, so there is no pod at all.", zh: 名字里有大写字母，前台不收，所以根本没有这个 Pod。}
  - when: {planner: night-school}
    say: {en: "The pod exists, but no scheduler has that name. Nobody tries, so there is no event.", zh: Pod 有了，可没有叫这个名字的调度器。没人试过，也就没有事件。}
    proof: {object: Pod/xiao-ming, field: spec.nodeName, is: "null"}
  - when: {cpu: 500}
    say: {en: "Now the scheduler has tried, and the event says why it failed.", zh: 这回调度器试过了，事件里写着失败的原因。}
    proof: {pending: xiao-ming, because: NodeResourcesFit}
  - say: {en: He has a node. The scheduler's work is done., zh: 他有节点了，调度器的工作到此结束。}
    proof: {runs: xiao-ming}
