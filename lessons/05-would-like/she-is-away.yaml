format: 1
type: predict
title: {en: Teacher Wang is away, zh: 王老师今天不在}
text:
  en: Li Si would like Teacher Wang, but no door has her name today. Where does he end up?
  zh: 李四想上王老师的课，可今天哪扇门上都没有她的名字。他最后会在哪儿？

variants:
  quiet, busy, packed: [room-2, room-1, room-3]

nodes:
  $quiet: {labels: {teacher: zhao}}
  $busy: {labels: {teacher: li}}
  $packed: {labels: {teacher: chen}}
pods:
  xiao-hong: {node: $busy, cpu: 2, memory: 4Gi}
  wang-wu: {node: $packed, cpu: 3, memory: 6Gi}

files:
  li-si.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: li-si
    spec:
      containers:
        - name: student
          image: nginx
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              preference:
                matchExpressions:
                  - key: teacher
                    operator: In
                    values:
                      - wang

pod: li-si
expect: $quiet
mistakes:
  Pending: {en: "Even at weight 100, a wish crosses out no room.", zh: 权重就算是 100，心愿也不会划掉任何教室。}

hints:
  - en: No room earns points for his wish. What decided between rooms in lesson 1?
    zh: 哪间教室都拿不到这个心愿的分。第 1 课里，是什么决定了胜负？
why:
  en: |
    His wish gives no room any points, so the other scores decide, and the emptiest room wins. Some articles say the
    choice is now random. Only a tie is.
  zh: 他的心愿没给任何教室加分，于是由其他打分决定，最空的一间胜出。有的文章说这时会随机选，其实只有同分才随机。
