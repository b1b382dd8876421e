format: 1
title:
  en: "Quiz 6: lockers and exams"
  zh: 测验六：储物柜与考试
summary:
  en: Volumes, StatefulSets, Jobs, capacity and the loss of a zone.
  zh: 卷、StatefulSet、Job、容量，以及可用区故障。
minutes: 20
builds_on: [18, 19]
look: school

pools:
  - draw: 2
    from: [two-lockers, pending-claim, what-frees-him]
  - draw: 2
    from: [how-long, who-holds-a-seat, how-many-wait]
  - draw: 1
    from: [first-consumer]
  - draw: 1
    from: [right-ticket, two-rounds]
