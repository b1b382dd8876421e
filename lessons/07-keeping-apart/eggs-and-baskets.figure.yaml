format: 1
prompt:
  en: Add the tutors one at a time. Then switch their rule off.
  zh: 一个一个地增加小助教，再把规则关掉试试。
controls:
  replicas: {slide: 1-3}
  rule: {switch: on}
nodes:
  room-1: {cpu: 16}
  room-2: {}
  room-3: {}
pods:
  li-si: {node: room-2, cpu: 3, memory: 6Gi}
  wang-wu: {node: room-3, cpu: 3, memory: 7Gi}
pod: {tutors: {replicas: $replicas, cpu: 1}}
spec: |
  affinity:  # if rule
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels:
            app: tutors
        topologyKey: kubernetes.io/hostname
show: filters
captions:
  - when: {replicas: 1}
    say:
      en: The first tutor has nobody to avoid, and takes the emptiest room.
      zh: 第一个小助教不用避开谁，坐进了最空的教室。
    proof: {runs: tutors, on: room-1}
  - when: {rule: off, replicas: 2}
    say:
      en: With no rule, these two are apart only because of the scores. Add a third.
      zh: 没有规则，这两个人分开坐只是打分的结果。再加一个试试。
    proof: {packed: tutors, nodes: 2}
  - when: {rule: off}
    say:
      en: With no rule, the large room gets more than one tutor.
      zh: 没有规则，大教室里就不止一个小助教了。
    proof: {runs: tutors, on: room-1, count: 2+}
  - say:
      en: A room with a tutor is ruled out, so $replicas tutors use $replicas rooms.
      zh: 有小助教的教室会被划掉，所以 $replicas 个人用了 $replicas 间教室。
    proof: {packed: tutors, nodes: $replicas}
