format: 1
type: yaml
title: {en: "First choice, second choice", zh: 第一志愿，第二志愿}
text:
  en: |
    `db` likes `disk=$first` best, and `disk=$second` next. Any other node is better than waiting. Replace `# ...` with
    its preferences.
  zh: "`db` 最想要 `disk=$first`，其次是 `disk=$second`；都没有的话，去哪个节点都比等着强。把 `# ...` 换成它的偏好。"

variants:
  best, next, last: [node-a, node-b, node-c]
  first, second: [nvme, ssd]

nodes:
  $best: {labels: {disk: $first}}
  $next: {labels: {disk: $second}}
  $last: {labels: {disk: hdd}}
pods:
  web: {node: $best, cpu: 100m, memory: 200Mi}
  api: {node: $next, cpu: 50m, memory: 100Mi}

files:
  db.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: db
    spec:
      containers:
        - name: app
          image: nginx
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            # ...
may: [node-affinity]

goals:
  - say: {en: "`db` runs on `$best`.", zh: "`db` 运行在 `$best` 上。"}
    runs: db
    on: $best
    points: 2
  - say:
      en: With `$best` cordoned it takes `$next`. It ranks those two disks, in that order, above any other.
      zh: "`$best` 被封锁时它去 `$next`。这两种磁盘按这个顺序排在其他所有节点前面。"
    before: [kubectl cordon $best]
    runs: db
    on: $next
    cases:
      - before:
          - nodes:
              node-d: {labels: {disk: tape}}
              node-e: {}
        prefers: db
        order: [disk=$first, disk=$second]
  - say:
      en: With both cordoned it still runs, and could use any node.
      zh: 两个都被封锁时它照样运行，而且哪个节点都能用。
    before: [kubectl cordon $best $next]
    runs: db
    cases:
      - before:
          - nodes:
              node-d: {labels: {disk: tape}}
              node-e: {}
        could_use: db

solution:
  fill: |
    - weight: 80
      preference:
        matchExpressions:
          - key: disk
            operator: In
            values:
              - $first
    - weight: 40
      preference:
        matchExpressions:
          - key: disk
            operator: In
            values:
              - $second
also_right:
  - from: solution
    replace: {"weight: 80": "weight: 100", "weight: 40": "weight: 90"}
mistakes:
  one-wish:
    answer: {fill: '- {weight: 50, preference: {matchExpressions: [{key: disk, operator: In, values: [$first, $second]}]}}'}
    say:
      en: |
        The two disks earn the same points, or nearly. The order of `values` means nothing; give them different weights.
      zh: 两种硬盘的得分一样，或者差得太少。`values` 的先后顺序没有意义，要给它们不同的权重。
why:
  en: Two preferences with different weights make a ranking, and neither can leave the pod Pending.
  zh: 两条权重不同的偏好就排出了先后，而且哪一条都不会让 Pod 停在 Pending。
