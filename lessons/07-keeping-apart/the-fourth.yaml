format: 1
type: predict
title: {en: A fourth tutor, zh: 第四个小助教}
text:
  en: |
    Three tutors sit one to a room, under that same hard rule. `kubectl scale` changes the number of replicas. Where
    does the fourth go?
  zh: 三个小助教按那条硬性规则，一间坐一个。`kubectl scale` 可以改副本数。第四个会去哪儿？

variants:
  big, second, third: [room-2, room-1, room-3]

nodes:
  $big: {cpu: 16, memory: 32Gi}
  $second: {}
  $third: {}
pods:
  tutors:
    replicas: 3
    cpu: 1
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels: {app: tutors}
              topologyKey: kubernetes.io/hostname
steps:
  - kubectl scale deployment tutors --replicas=4

pod: tutors
expect: Pending
mistakes:
  $big:
    en: It has the most space, and it also has a tutor. Scores come after filters.
    zh: 这间最宽敞，可里面也已经有小助教了。先过滤，才轮得到打分。

hints:
  - en: Cross out each room that already has a tutor.
    zh: 把已经有小助教的教室都划掉。
why:
  en: Three rooms hold three tutors, however big they are. The fourth is Pending until a fourth node appears.
  zh: 教室再大，三间也只容得下三个小助教。第四个会一直 Pending，直到有了第四个节点。
