format: 1
type: choice
title: {en: Eighty and forty, zh: 八十和四十}
text:
  en: |
    A choir of ten gives Teacher Wang a weight of 80, and Teacher Li 40. Any room could hold them all. How do the ten
    end up?
  zh: 十个人的合唱团，给王老师的权重是 80，给李老师的是 40。每间教室都坐得下全团。这十个人最后怎么坐？

variants:
  first, second, third: [room-1, room-2, room-3]

nodes:
  $first: {labels: {teacher: wang}}
  $second: {labels: {teacher: li}}
  $third: {labels: {teacher: zhao}}

files:
  choir.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: choir
    spec:
      replicas: 10
      selector:
        matchLabels:
          app: choir
      template:
        metadata:
          labels:
            app: choir
        spec:
          containers:
            - name: student
              image: nginx
          affinity:
            nodeAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
                - weight: 80
                  preference:
                    matchExpressions:
                      - key: teacher
                        operator: In
                        values:
                          - wang
                - weight: 40
                  preference:
                    matchExpressions:
                      - key: teacher
                        operator: In
                        values:
                          - li
proof:
  - {runs: choir, on: $first, count: 7}
  - {runs: choir, on: $second, count: 3}
  - after: [kubectl scale deployment choir --replicas=0, kubectl scale deployment choir --replicas=2]
    one_per_node: choir
    on: [$first, $second]

options:
  - right: {en: "Most with Teacher Wang, and a few with Teacher Li.", zh: 大多数跟王老师，少数几个跟李老师。}
  - wrong: {en: "All ten with Teacher Wang, whose weight is highest.", zh: 十个全跟王老师，因为她的权重最高。}
    why:
      en: The first does go there. But each one makes her room score lower for the next.
      zh: 第一个的确去了那里。可每进去一个，她的教室对下一个副本的得分就低一些。
  - wrong: {en: "Each picks at random, with chances of 80 to 40.", zh: 每人抽一次签，机会是 80 比 40。}
    why:
      en: Weights are points, not chances. The highest total always wins.
      zh: 权重是分数，不是概率。胜出的永远是总分最高的。
  - wrong: {en: "Evenly in all three rooms, as they are replicas.", zh: 既然是副本，就平均分到三间教室。}
    why:
      en: Spreading is one score, and their wishes are another just as strong. Neither decides alone.
      zh: 分散是一项打分，心愿是另一项，分量相当，谁也不能独自说了算。

hints:
  - en: They are seated one at a time. Which scores change as a room fills with members of the choir?
    zh: 他们是一个一个入座的。教室里的团员多起来以后，哪些打分会变？
why:
  en: |
    Seven sit with Teacher Wang, three with Teacher Li, and none with Teacher Zhao. The wishes give the same points
    every time, but the spreading and emptiness scores fall as a room fills. Weights are not shares: a choir of two
    would sit one and one.
  zh: 七个跟王老师，三个跟李老师，赵老师那里一个也没有。心愿每次给的分都一样，可一间教室人越多，“分散”和“空余”两项的分就越低。权重不是名额的比例：要是只有两个人，就是一边一个。
