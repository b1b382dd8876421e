format: 1
prompt:
  en: Li Si has the seat, and Wang Wu is waiting. Both have priority 0. Choose `Never`, then let Li Si go home.
  zh: 李四坐着，王五等着，两人的优先级都是 0。选 `Never`，再让李四回家。
controls:
  policy: [PreemptLowerPriority, Never]
  home: {switch: off}
nodes:
  room-1: {cpu: 2}
pods:
  li-si: {node: room-1, cpu: 2}
  wang-wu: {cpu: 2}
files:
  project.yaml: |
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata:
      name: project
    value: 500
    preemptionPolicy: $policy
  xiao-hua.yaml: |
    apiVersion: v1  # hide
    kind: Pod  # hide
    metadata:  # hide
      name: xiao-hua
    spec:
      priorityClassName: project
      containers:  # hide
      - name: student
        image: nginx
        resources: {requests: {cpu: 2}}
after:
  - wait: 10  # hide
  - kubectl delete pod li-si --ignore-not-found  # if home
about: xiao-hua
captions:
  - when: {policy: PreemptLowerPriority}
    say:
      en: Xiao Hua does not wait. Li Si is preempted as soon as she arrives.
      zh: 小华不用等。她一到，李四就被抢占了。
    proof: {preempted: li-si, by: xiao-hua}
  - when: {home: off}
    say:
      en: Her priority is higher, but she waits. Li Si keeps his seat.
      zh: 她的优先级更高，却仍然等着。李四保住了座位。
    proof: {pending: xiao-hua, also: [{stays: li-si}]}
  - say:
      en: The free seat goes to Xiao Hua, although Wang Wu has waited longer.
      zh: 空出来的座位归小华，尽管王五等得更久。
    proof: {runs: xiao-hua, also: [{pending: wang-wu}]}
