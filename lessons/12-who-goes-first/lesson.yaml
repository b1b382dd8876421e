format: 1
title:
  en: Who goes first
  zh: 谁先来
summary:
  en: Priority orders the queue. When nothing fits, preemption makes room.
  zh: 优先级决定排队的先后；哪儿都放不下时，抢占来腾位置。
minutes: 20
builds_on: [10, 11]
look: school

screens:
  - story: exam-day
    cast: [xiao-hong]
  - exercise: the-queue
  - story: give-up-your-seat
    cast: [xiao-hong, li-si]
  - exercise: exam-pass
  - story: who-leaves
  - exercise: least-harm
  - exercise: no-use
  - exercise: after-you
  - recap: recap

glossary:
  - term:
      en: PriorityClass
      zh: 优先级类（PriorityClass）
    analogy:
      en: An exam pass
      zh: 准考证
    meaning:
      en: A name for a priority number. Pods with higher numbers are scheduled first.
      zh: 给优先级数值起的名字。数值越高的 Pod 越先调度。
  - term:
      en: Preemption
      zh: 抢占（preemption）
    analogy:
      en: Giving up your seat to an exam candidate
      zh: 给考生让座
    meaning:
      en: Removing pods of lower priority, so that a pod that fits nowhere can run.
      zh: 移除优先级更低的 Pod，让一个哪儿都放不下的 Pod 得以运行。
  - term: "`preemptionPolicy: Never`"
    analogy:
      en: First in the queue, but too polite to take a seat
      zh: 排在最前面，但不好意思叫人让座
    meaning:
      en: The pod keeps its place in the queue, but preempts nobody. It can still be preempted.
      zh: Pod 照样排在前面，但不抢占别人。它自己仍可能被抢占。
