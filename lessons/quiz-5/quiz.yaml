format: 1
title:
  en: "Quiz 5: the final exam"
  zh: 测验五：期末考试
summary:
  en: The whole core path, with several ideas in each question.
  zh: 覆盖整条核心路线，一道题里不止一个知识点。
minutes: 30
builds_on: [1, 2, 3, 4, 5, 6, 7, 9, 10, 11, 17]
look: school

pools:
  - draw: 3
    from: [four-doors, wish-and-wall, first-refusal, friend-is-full, exam-next-door]
  - draw: 2
    from: [what-cures, whose-rule, back-door, life-of-a-pod, wrong-building]
  - draw: 2
    from: [exam-hall, three-faults, somewhere-to-go]
  - draw: 1
    from: [quiz-1/selector-and-terms, quiz-1/which-wake-it, quiz-1/whole-wish]
  - draw: 1
    from: [quiz-2/how-many-run, quiz-2/other-namespace, quiz-2/friend-leaves]
  - draw: 1
    from: [quiz-3/two-taints, quiz-3/mended-in-time, quiz-3/budget-sum, quiz-4/crumbs, quiz-4/what-counts]
