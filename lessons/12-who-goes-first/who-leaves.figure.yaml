format: 1
prompt:
  en: |
    Xiao Hong (1000) needs a whole room. Li Si and Wang Wu have 200 each. Change Zhang San's priority, and watch the
    victims change.
  zh: 小红（1000）需要一整间教室。李四和王五都是 200。改变张三的优先级，看被抢占的人怎么变。
controls:
  priority:
    slide: [100, 200, 300]
    label:
      en: Zhang San's priority
      zh: 张三的优先级
  budget:
    switch: off
    label:
      en: A disruption budget protects Li Si
      zh: 用干扰预算保护李四
nodes:
  room-1: {cpu: 2}
  room-2: {cpu: 2}
cluster: |
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: homework}
  value: $priority
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: drawing}
  value: 200
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: exam}
  value: 1000
pods:
  zhang-san: {node: room-1, cpu: 2, spec: {priorityClassName: homework}}
  li-si: {node: room-2, cpu: 1, spec: {priorityClassName: drawing}}
  wang-wu: {node: room-2, cpu: 1, spec: {priorityClassName: drawing}}
setup:  # if budget
  - kubectl create pdb li-si --selector=app=li-si --min-available=1
pod: {xiao-hong: {cpu: 2}}
spec: |
  priorityClassName: exam
about: xiao-hong
show: preemption
captions:
  - when: {budget: on}
    say:
      en: Rule 1 decides. Clearing `room-2` would break a budget, and clearing `room-1` would not. Zhang San leaves.
      zh: 第 1 条就定了：清空 `room-2` 会违反预算，清空 `room-1` 不会。张三让座。
    proof: {preempted: zhang-san, by: xiao-hong, also: [{stays: [li-si, wang-wu]}]}
  - when: {priority: 100}
    say:
      en: |
        Rule 2 decides. The highest priority of a victim is 100 in `room-1`, and 200 in `room-2`. 100 is lower, so
        Zhang San leaves.
      zh: 第 2 条定胜负：被抢占者的最高优先级，`room-1` 是 100，`room-2` 是 200。100 更低，张三让座。
    proof: {preempted: zhang-san, by: xiao-hong, also: [{stays: [li-si, wang-wu]}]}
  - when: {priority: 200}
    say:
      en: "Rule 2 is a tie, at 200 and 200. Rule 3 decides: one victim costs less than two. Zhang San leaves."
      zh: 第 2 条打平，都是 200。第 3 条定胜负：一个人比两个人代价小。张三让座。
    proof: {preempted: zhang-san, by: xiao-hong, also: [{stays: [li-si, wang-wu]}]}
  - say:
      en: |
        Rule 2 decides. The highest priority of a victim is 300 in `room-1`, and 200 in `room-2`. 200 is lower, so
        two students leave.
      zh: 第 2 条定胜负：被抢占者的最高优先级，`room-1` 是 300，`room-2` 是 200。200 更低，所以让座的是那两个人。
    proof: {preempted: [li-si, wang-wu], count: 2, also: [{stays: zhang-san}]}
