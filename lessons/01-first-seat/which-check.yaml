format: 1
type: decider
title: {en: Name the filter, zh: 说出那道过滤的名字}
text:
  en: |
    Read Xiao Hong's form. Which filter keeps her out of `$full`?

    `NodeAffinity` reads the sign, `NodeResourcesFit` checks the space, and `NodeUnschedulable` checks for a closed room.
  zh: |
    读一读小红的报名表。把她挡在 `$full` 门外的是哪一道过滤？

    `NodeAffinity` 看门牌，`NodeResourcesFit` 看地方够不够，`NodeUnschedulable` 看教室是不是关了门。

variants:
  full, other, closed: [room-1, room-2, room-3]

nodes:
  $full: {labels: {teacher: wang}}
  $other: {labels: {teacher: li}}
  $closed: {labels: {teacher: wang}, cordoned: true}
pods:
  zhang-san: {node: $full, cpu: 3}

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
        teacher: wang

pod: xiao-hong
node: $full

options: [NodeAffinity, NodeResourcesFit, NodeUnschedulable]
expect: NodeResourcesFit
proof:
  - {pending: xiao-hong}

mistakes:
  NodeAffinity:
    en: That room's sign says what she asks for. Look at its CPUs.
    zh: 那间教室的门牌正是她要的。再看看它的 CPU。
  NodeUnschedulable:
    en: Another room is closed, but that one is open.
    zh: 关了门的是另一间，那间教室还开着。

hints:
  - en: She needs Teacher Wang and 2 free CPUs. Which of those does `$full` lack?
    zh: 她要王老师，还要 2 个空闲的 CPU。`$full` 缺的是哪一样？
why:
  en: |
    `$full` has the right teacher, but only 1 CPU free. `$other` has the wrong sign, and `$closed` is closed. One "no"
    is enough for each room, so she is Pending for three different reasons.
  zh: "`$full` 老师没错，可只剩 1 个 CPU。`$other` 门牌不对，`$closed` 关着门。一间教室只要有一道通不过就出局，所以她这次 Pending，背后是三个不同的原因。"
