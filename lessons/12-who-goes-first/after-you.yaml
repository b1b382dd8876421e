format: 1
type: yaml
title:
  en: Wait for the next free seat
  zh: 等下一个空位
text:
  en: |
    Xiao Hua's project matters, but not enough to throw away anyone's work. She should get the *next* free seat, ahead
    of Wang Wu, who is already waiting. All the others have priority $others.

    Change her PriorityClass.
  zh: |
    小华的课题很重要，但还不至于让别人前功尽弃。她应该得到**下一个**空位，排在已经等着的王五前面。其他人的优先级都是 $others。

    请修改她的优先级类。

variants:
  others: [100, 200, 300]

nodes:
  room-1: {cpu: 2}
cluster: |
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: homework}
  value: $others
pods:
  li-si: {node: room-1, cpu: 2, spec: {priorityClassName: homework}}
  wang-wu: {cpu: 2, spec: {priorityClassName: homework}}

files:
  project.yaml: |
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata:
      name: project
    value: 800
    # ...
  xiao-hua.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: xiao-hua
    spec:
      containers:
        - name: student
          image: nginx
          resources:
            requests:
              cpu: 2
      priorityClassName: project
may: [priority, settings]

goals:
  - say:
      en: Li Si keeps his seat, and Xiao Hua waits.
      zh: 李四保住座位，小华等着。
    stays: li-si
    also: [{pending: xiao-hua}]
  - say:
      en: When Li Si leaves a little later, the seat goes to Xiao Hua.
      zh: 过一会儿李四走了，座位归小华。
    after: [{wait: 10}, kubectl delete pod li-si --ignore-not-found]
    runs: xiao-hua
hints:
  - en: The new field goes at the top level of the PriorityClass, beside `value`.
    zh: 新字段写在优先级类的最外层，和 `value` 对齐。

solution: {fill: "preemptionPolicy: Never"}
mistakes:
  lowered:
    answer: {replace: {"value: 800": "value: 50"}}
    say:
      en: She disturbs nobody now, but she has lost her place in the queue. Keep the number high.
      zh: 她是不打扰别人了，可也排到了后面。数值要保持够高。
why:
  en: |
    Priority does two jobs, ordering the queue and allowing preemption. `Never` keeps the first and gives up the
    second. (On a real cluster a pod that was just refused waits for up to ten seconds, and may miss a seat that
    comes free in that moment.)
  zh: 优先级有两个作用：决定排队顺序，允许抢占。`Never` 留下前一个，放弃后一个。（在真实集群里，刚被拒绝的 Pod 要退避最多十秒，可能错过恰好在这时空出的座位。）
