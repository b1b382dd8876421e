format: 1
type: choice
title:
  en: The last seat
  zh: 最后一个座位
text:
  en: |
    Zhang San has won the last seat in a room, but his binding is slow and has not finished. Li Si, of the same
    priority, is next in the queue. What does the scheduler do?
  zh: 张三赢得了某间教室的最后一个座位，但绑定很慢，还没完成。队列里下一个是优先级相同的李四。调度器会怎么做？

options:
  - right:
      en: It starts on Li Si, and counts that seat as taken.
      zh: 开始处理李四，并把那个座位算作已占用。
  - wrong:
      en: It starts on Li Si, and counts that seat as free.
      zh: 开始处理李四，并把那个座位算作空着。
    why:
      en: The seat was reserved before binding began.
      zh: 绑定开始之前，座位就已经预留了。
  - wrong:
      en: It waits for the binding before it starts on Li Si.
      zh: 等绑定完成，再处理李四。
    why:
      en: Binding runs in the background, so that the queue keeps moving.
      zh: 绑定在后台进行，队列不必停下。
  - wrong:
      en: It puts Zhang San back, and scores the two together.
      zh: 把张三放回去，给两个人一起打分。
    why:
      en: Nodes are scored, for one pod at a time. Pods are never scored against each other.
      zh: 被打分的是节点，而且一次只为一个 Pod。Pod 之间从不比分。
why:
  en: |
    Scheduling cycles run one at a time, and bindings overlap with them. Reserving the seat is what makes that safe.
  zh: 调度周期一个接一个，绑定则和它们同时进行。先预留座位，这样做才不会出错。
