format: 1
type: yaml
title:
  en: Keep looking
  zh: 接着找
text:
  en: |
    `percentageOfNodesToScore` must stay at 10. But Xiao Hong's exam is with Teacher Wang, and no other room will do.
    Change her form so that the room is found.
  zh: "`percentageOfNodesToScore` 得保持在 10。可小红要参加王老师的考试，别处都不行。请修改她的报名表，让那间教室能被找到。"

nodes:
  room: {count: 149}
  tower: {labels: {teacher: wang}}
scheduler: |
  apiVersion: kubescheduler.config.k8s.io/v1
  kind: KubeSchedulerConfiguration
  percentageOfNodesToScore: 10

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
      # ...
may: [node-selector, node-affinity]

goals:
  - say:
      en: Xiao Hong sits in the room labelled `teacher=wang`, and waits if it is closed.
      zh: 小红坐进带有 `teacher=wang` 标签的教室；那里关门时她就等着。
    runs: xiao-hong
    on: teacher=wang
    cases:
      - before:
          - kubectl cordon tower
          - nodes:
              annexe: {labels: {teacher: li}}
        pending: xiao-hong
hints:
  - en: The search ends when 100 rooms have *passed*. What if the other rooms did not pass?
    zh: 有 100 间**通过**了，寻找才结束。要是别的教室都通不过呢？

solution:
  fill: |
    nodeSelector:
      teacher: wang
also_right:
  - fill: |
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions: [{key: teacher, operator: In, values: [wang]}]
mistakes:
  only-prefers:
    answer:
      fill: |
        affinity:
          nodeAffinity:
            preferredDuringSchedulingIgnoredDuringExecution:
              - {weight: 100, preference: {matchExpressions: [{key: teacher, operator: In, values: [wang]}]}}
    say:
      en: The ordinary rooms still pass, and fill the list first. She needs a rule that filters.
      zh: 普通教室照样能通过，先把名单占满了。她需要一条起过滤作用的规则。
why:
  en: |
    With a hard rule the list never fills, so all 150 rooms are tried. Stopping early can cost a pod the best node,
    but never its only one.
  zh: 有了硬性规则，名单一直凑不满，150 间就全被看了一遍。提前停下可能让 Pod 错过最好的节点，却绝不会错过唯一能去的节点。
