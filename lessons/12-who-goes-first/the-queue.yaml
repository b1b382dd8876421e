format: 1
type: order
title:
  en: Form a queue
  zh: 排好队
text:
  en: |
    Four students are in the scheduler's queue, and none has been tried yet. No priority class is the global
    default. In what order are they taken?
  zh: 调度器的队列里有四名学生，都还没轮到过。没有哪个类是全局默认。他们按什么顺序被处理？

variants:
  first, second, third, last:
    - {en: Xiao Hong, zh: 小红}
    - {en: Li Si, zh: 李四}
    - {en: Wang Wu, zh: 王五}
    - {en: Zhang San, zh: 张三}

items:
  - item:
      en: $first.en, priority 1000, came at 8:20
      zh: $first.zh，优先级 1000，8:20 到
    why:
      en: The highest priority goes first.
      zh: 优先级最高的排最前。
  - item:
      en: $second.en, priority 1000, came at 8:30
      zh: $second.zh，优先级 1000，8:30 到
    why:
      en: Among equals, the earlier arrival goes first.
      zh: 优先级相同，先到的在前。
  - item:
      en: $third.en, no priority class, came at 8:10
      zh: $third.zh，没有优先级类，8:10 到
    why:
      en: No priority class means 0, and coming early does not beat a higher number.
      zh: 没有优先级类就是 0，来得再早也比不过更高的数值。
  - item:
      en: $last.en, priority -10, came at 8:00
      zh: $last.zh，优先级 -10，8:00 到
    why:
      en: A priority can be negative, which is lower than the default of 0.
      zh: 优先级可以是负数，那就连没有优先级类的都不如。
hints:
  - en: Sort by the number. Use the time only to break a tie.
    zh: 先按数值排，数值相同才看时间。
why:
  en: Priority first, arrival second. A pod that fits nowhere steps aside, so it does not hold up those behind it.
  zh: 先看优先级，再看先来后到。哪儿都放不下的 Pod 会先让到一边，不会堵住后面的人。
