format: 1
type: predict
title: {en: You be the scheduler, zh: 你来当一回调度器}
text:
  en: |
    Li Si requests 2 CPUs. The board shows how many each room has, and how many are taken. Filter first, then score, and
    click the room where he will sit.
  zh: 李四请求 2 个 CPU。每间教室有多少、已经占了多少，看板上都写着。先过滤，再打分，然后点一下他会坐进的教室。

variants:
  tiny, busy, roomy: [room-1, room-2, room-3]

nodes:
  $tiny: {cpu: 1}
  $busy: {cpu: 8}
  $roomy: {cpu: 8}
pods:
  xiao-hong: {node: $busy, cpu: 5, memory: 5Gi}
  zhang-san: {node: $roomy, cpu: 1, memory: 1Gi}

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
          resources:
            requests:
              cpu: 2

pod: li-si
expect: $roomy
mistakes:
  $tiny:
    en: It is empty, but it has only 1 CPU and he needs 2. It is filtered out before any points are given.
    zh: 这间是空的，可它总共只有 1 个 CPU，而他要 2 个。还没轮到打分，它就被过滤掉了。
  $busy:
    en: He would fit, so it passes the filter. But another room passes too, and has more space left.
    zh: 这间坐得下，能通过过滤。可是还有一间也通过了，而且更空。
  Pending:
    en: A pod waits only when *every* room is filtered out. Look for one with 2 CPUs free.
    zh: 所有教室都被过滤掉，Pod 才需要等。找找哪间还空着 2 个 CPU。

hints:
  - en: Cross out the room that has less than 2 CPUs free. Of the other two, which is emptier?
    zh: 先划掉空余不足 2 个 CPU 的那间。剩下两间，哪间更空？
why:
  en: "`$tiny` is too small, so it is filtered out. The other two are scored, and `$roomy` wins because it is emptier."
  zh: "`$tiny` 太小，被过滤掉了。另外两间参加打分，`$roomy` 更空，所以胜出。"
