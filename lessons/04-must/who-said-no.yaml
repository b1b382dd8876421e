format: 1
type: decider
title: {en: Who said no?, zh: 是谁拦下了她？}
text:
  en: |
    Xiao Hong's form has a `nodeSelector` *and* a node affinity. She does not get a seat in `$room`, although
    Teacher Wang is there. Which of the scheduler's filters turns her away from it?
  zh: |
    小红的报名表上既有 `nodeSelector`，又有节点亲和性。`$room` 明明是王老师的教室，她却没能进去。是调度器的哪一道过滤拦下了她？

variants:
  room, full, right: [room-1, room-2, room-3]

nodes:
  $room: {labels: {teacher: wang, building: west}}
  $full: {labels: {teacher: wang, building: east}, cpu: 1}
  $right: {labels: {teacher: wang, building: east}}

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
      nodeSelector:
        building: east
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - key: teacher
                    operator: In
                    values:
                      - wang

pod: xiao-hong
node: $room
options: [NodeAffinity, NodeResourcesFit, NodeUnschedulable]
expect: NodeAffinity
hints:
  - en: "`NodeResourcesFit` looks at desk space, and `NodeUnschedulable` at whether a room is closed. Is either a problem in `$room`?"
    zh: "`NodeResourcesFit` 看课桌够不够，`NodeUnschedulable` 看教室是不是关了。`$room` 有这两种问题吗？"
why:
  en: |
    One filter, `NodeAffinity`, checks both rules, and **both must hold**. `$room` passes her affinity but fails her
    `nodeSelector`. That is why a real cluster's message says `node affinity/selector`.
  zh: |
    两条规则都归 `NodeAffinity` 这一道过滤管，而且**必须同时满足**。`$room` 符合她的亲和性，却不符合 `nodeSelector`。真实集群的提示里写着 `node affinity/selector`，就是这个原因。
