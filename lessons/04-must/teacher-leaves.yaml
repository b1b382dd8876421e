format: 1
type: choice
title: {en: Teacher Wang changes rooms, zh: 王老师换教室了}
text:
  en: |
    Zhang San *must* have Teacher Wang, and is sitting in `room-1`. At break, she swaps rooms with Teacher Li and the
    signs on the doors are changed. What happens to Zhang San?
  zh: |
    张三**必须**上王老师的课，现在正坐在 `room-1`。课间，王老师和李老师对调了教室，门牌也跟着换了。张三会怎么样？

nodes:
  room-1: {labels: {teacher: wang}}
  room-2: {labels: {teacher: li}}
pods:
  zhang-san:
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - key: teacher
                    operator: In
                    values:
                      - wang
steps:
  - kubectl label node room-1 teacher=li --overwrite
  - kubectl label node room-2 teacher=wang --overwrite
proof:
  - {stays: zhang-san, on: room-1}

options:
  - right: {en: He stays in `room-1`., zh: 他留在 `room-1`。}
  - wrong: {en: He moves to `room-2`., zh: 他换到 `room-2`。}
    why:
      en: A pod is given a node once, and never moves to another.
      zh: Pod 一生只分配一次节点，从不搬家。
  - wrong: {en: "He goes back to the corridor, Pending.", zh: 他回到走廊，变成 Pending。}
    why:
      en: The scheduler looks only at pods that have no node yet. Zhang San has one.
      zh: 调度器只管还没有节点的 Pod，而张三已经有了。
  - wrong: {en: His pod is deleted., zh: 他的 Pod 被删除。}
    why:
      en: Nothing deletes a pod like his when a label changes. Read the second half of the long word.
      zh: 标签变了，他这样的 Pod 并不会被删除。读一读那个长单词的后半截。
hints:
  - en: "The long word has two halves: `requiredDuringScheduling` and `IgnoredDuringExecution`."
    zh: 那个长单词分两半：`requiredDuringScheduling` 和 `IgnoredDuringExecution`。
why:
  en: "Required *during scheduling*, ignored *during execution*: the sign is read once, on the way in."
  zh: 调度时“必须”，运行时“忽略”。门牌只在进门的那一刻看一次。
