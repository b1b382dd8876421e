format: 1
title: {en: "Must: Teacher Wang's classroom", zh: 必须：王老师的教室}
summary:
  en: Say which nodes a pod can run on, and which it cannot, with required node affinity.
  zh: 用硬性节点亲和性，说清一个 Pod 能去哪些节点、不能去哪些。
term: {en: Required node affinity, zh: 硬性节点亲和性}
minutes: 25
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
  - story: read-once
    cast: [zhang-san]
  - exercise: teacher-leaves
  - exercise: copied-from-the-web
  - exercise: the-whole-rule
  - recap: recap
    docs: concepts/scheduling-eviction/assign-pod-node/#node-affinity
    example:
      title: {en: "Two zones, and no spot nodes", zh: 限定两个可用区，且不用竞价节点}
      nodes:
        worker-a1: {labels: {topology.kubernetes.io/zone: eu-west-1a}}
        worker-b1: {labels: {topology.kubernetes.io/zone: eu-west-1b}}
        worker-b2: {labels: {topology.kubernetes.io/zone: eu-west-1b, karpenter.sh/capacity-type: spot}}
        worker-c1: {labels: {topology.kubernetes.io/zone: eu-west-1c}}
      files:
        payments.yaml: |
          apiVersion: apps/v1
          kind: Deployment
          metadata:
            name: payments
          spec:
            replicas: 4
            selector:
              matchLabels:
                app: payments
            template:
              metadata:
                labels:
                  app: payments
              spec:
                affinity:
                  nodeAffinity:
                    requiredDuringSchedulingIgnoredDuringExecution:
                      nodeSelectorTerms:
                        - matchExpressions:
                            - key: topology.kubernetes.io/zone
                              operator: In
                              values:
                                - eu-west-1a
                                - eu-west-1b
                            # Spot nodes are cheap, but the cloud can take them back at any time.
                            - key: karpenter.sh/capacity-type
                              operator: NotIn
                              values:
                                - spot
                containers:
                  - name: payments
                    image: nginx:1.29
                    resources:
                      requests:
                        cpu: 500m
                        memory: 512Mi

glossary:
  - term: {en: Required node affinity, zh: 硬性节点亲和性}
    analogy: {en: Zhang San must have Teacher Wang, zh: 张三非王老师的课不上}
    meaning:
      en: A rule about node labels that a node has to pass. If none passes, the pod stays Pending.
      zh: 节点的标签必须满足的规则。没有节点满足，Pod 就一直 Pending。
  - term: "`nodeSelectorTerms`"
    analogy: {en: A list of the kinds of room that he accepts, zh: 一张“哪间都行”的名单}
    meaning:
      en: The alternatives of a required node affinity. A node needs to match only one term, but every expression inside that term.
      zh: 硬性节点亲和性的几个备选条件。节点满足其中一项即可，但这一项里的每个表达式都要满足。
  - term: "`IgnoredDuringExecution`"
    analogy: {en: Nobody is sent out when the sign on the door changes, zh: 门牌换了，坐下的学生不用走}
    meaning:
      en: The rule is checked when the pod is scheduled. Changing a label later does not move the pod.
      zh: 规则只在调度时检查。之后标签再变，Pod 也不会被挪走。
