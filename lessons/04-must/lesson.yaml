format: 1
title: {en: "Must: Teacher Wang's classroom", zh: 必须：王老师的教室}
summary:
  en: Say which nodes a pod can run on, and which it cannot, with required node affinity.
  zh: 用硬性节点亲和性，说清一个 Pod 能去哪些节点、不能去哪些。
minutes: 20
builds_on: [2]
core: true
look: school

screens:
  - story: first-day
    cast: [zhang-san, teacher-wang]
  - exercise: which-room
  - story: six-words
    cast: [li-si]
  - exercise: not-that-teacher
  - story: and-or
    cast: [wang-wu]
  - exercise: either-room
  - exercise: who-said-no
  - exercise: copied-from-the-web
  - exercise: teacher-leaves
  - recap: recap

glossary:
  - term: {en: Required node affinity, zh: 硬性节点亲和性}
    analogy: {en: Zhang San must have Teacher Wang, zh: 张三非王老师的课不上}
    meaning:
      en: A rule about node labels that a node has to pass. If none passes, the pod stays Pending.
      zh: 节点的标签必须满足的规则。没有节点满足，Pod 就一直 Pending。
  - term: "`nodeSelectorTerms`"
    analogy: {en: A list of rooms that would each do, zh: 一张“哪间都行”的名单}
    meaning:
      en: Alternatives. A node needs to match only one term, but every expression inside that term.
      zh: 几个备选条件。节点满足其中一项即可，但这一项里的每个表达式都要满足。
  - term: "`IgnoredDuringExecution`"
    analogy: {en: Nobody is sent out when the sign on the door changes, zh: 门牌换了，坐下的学生不用走}
    meaning:
      en: The rule is checked when the pod is scheduled. Changing a label later does not move the pod.
      zh: 规则只在调度时检查。之后标签再变，Pod 也不会被挪走。
