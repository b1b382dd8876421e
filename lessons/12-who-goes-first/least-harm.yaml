format: 1
type: predict
title:
  en: The least harm
  zh: 伤害最小的办法
text:
  en: |
    Every room is full, and Xiao Hong (priority 1000) needs a whole one. `$one` holds one student doing homework
    (500). `$two` holds two reading comics (100 each). Xiao Hua, giving first aid (5000), has `$third`. There are no budgets. Where
    does Xiao Hong end up?
  zh: 教室全满了，而小红（优先级 1000）需要一整间。`$one` 里有一个人在写作业（500），`$two` 里有两个人在看漫画（各 100），做急救的小华（5000）占着 `$third`。没有干扰预算。小红最后会在哪儿？

variants:
  one, two, third: [room-1, room-2, room-3]

nodes:
  $one: {cpu: 2}
  $two: {cpu: 2}
  $third: {cpu: 2}
cluster: |
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: comics}
  value: 100
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: homework}
  value: 500
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: exam}
  value: 1000
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: first-aid}
  value: 5000
pods:
  zhang-san: {node: $one, cpu: 2, spec: {priorityClassName: homework}}
  li-si: {node: $two, cpu: 1, spec: {priorityClassName: comics}}
  wang-wu: {node: $two, cpu: 1, spec: {priorityClassName: comics}}
  xiao-hua: {node: $third, cpu: 2, spec: {priorityClassName: first-aid}}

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

pod: xiao-hong
expect: $two
mistakes:
  $one:
    en: That would be fewer victims, but their priority is compared before their number.
    zh: 那样让座的人是少，可是要先比优先级，再比人数。
  $third:
    en: Only a pod of lower priority can be a victim.
    zh: 只有优先级更低的 Pod 才会被抢占。
hints:
  - en: Go down the four rules in order, and stop at the first that separates the rooms.
    zh: 按顺序用那四条规则，一分出高下就停。
why:
  en: The highest victim has priority 100 in `$two`, and 500 in `$one`. 100 is lower, so the number of victims does not matter.
  zh: 被抢占者的最高优先级，在 `$two` 是 100，在 `$one` 是 500。还没轮到数人头，就已经见分晓了。
