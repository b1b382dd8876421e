format: 1
type: multiple
title:
  en: When a pass is no use
  zh: 准考证也不管用的时候
text:
  en: |
    Xiao Hong has priority 1000, requests 2 CPUs and tolerates no taints. Each room below is full. Tick every one in
    which preemption could get her a seat.
  zh: 小红的优先级是 1000，请求 2 个 CPU，不容忍任何污点。下面每间教室都满了。哪些教室能靠抢占让她坐进去？

nodes:
  room-1: {cpu: 2}
  room-2: {cpu: 2}
  room-3: {cpu: 2, taints: "wet=paint:NoSchedule"}
  room-4: {cpu: 1}
cluster: |
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: comics}
  value: 100
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: revision}
  value: 999
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: exam}
  value: 1000
  ---
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: zhang-san}
  spec: {minAvailable: 1, selector: {matchLabels: {app: zhang-san}}}
pods:
  zhang-san: {node: room-1, cpu: 2, spec: {priorityClassName: revision}}
  li-si: {node: room-2, cpu: 2, spec: {priorityClassName: exam}}
  wang-wu: {node: room-3, cpu: 2, spec: {priorityClassName: comics}}
  xiao-ming: {node: room-4, cpu: 1, spec: {priorityClassName: comics}}

files:
  xiao-hong.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: xiao-hong
    spec:
      containers:
        - name: student
          image: nginx
          resources:
            requests:
              cpu: 2
      priorityClassName: exam
proof:
  - {preempted: zhang-san, by: xiao-hong, also: [{runs: xiao-hong, on: room-1}]}
  - say:
      en: If `room-1` is closed
      zh: 如果 `room-1` 关闭
    before: [kubectl cordon room-1]
    pending: xiao-hong

options:
  - right:
      en: "`room-1`, where Zhang San has priority 999 and a disruption budget"
      zh: "`room-1`：张三的优先级是 999，还有干扰预算保护"
  - wrong:
      en: "`room-2`, where Li Si has priority 1000 and nothing to protect him"
      zh: "`room-2`：李四的优先级是 1000，没有任何保护"
    why:
      en: A victim's priority must be strictly lower. Equals do not preempt each other.
      zh: 被抢占者的优先级必须严格更低，平级之间不抢占。
  - wrong:
      en: "`room-3`, which has a `NoSchedule` taint, and Wang Wu at 100"
      zh: "`room-3`：带 `NoSchedule` 污点，王五的优先级是 100"
    why:
      en: The taint would still be there after Wang Wu had gone.
      zh: 王五走了，污点还在。
  - wrong:
      en: "`room-4`, which has 1 CPU in all, and Xiao Ming at 100"
      zh: "`room-4`：总共 1 个 CPU，小明的优先级是 100"
    why:
      en: Even empty, that room is too small.
      zh: 就算全空出来，那间也太小。
hints:
  - en: Imagine each room without its lower-priority pods. Would she pass every filter?
    zh: 想象每间教室里优先级更低的 Pod 都走了，她能通过所有过滤吗？
why:
  en: |
    Preemption removes lower pods, and does nothing else. It cannot remove a taint or make a room larger. A budget only makes
    a room the last choice.
  zh: 抢占只会移除优先级更低的 Pod，既去不掉污点，也变不大教室。干扰预算只能让一间教室排到最后。
