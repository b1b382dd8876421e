format: 1
type: predict
title: {en: Half of a big wish, zh: 大心愿只满足一半}
text:
  en: The nodes are empty and equal in size. Where does `api` end up?
  zh: 各节点一样大，也都空着。`api` 最后会在哪儿？

variants:
  half, other, small: [node-a, node-b, node-c]
  big: [90, 80, 100]

nodes:
  $half: {labels: {disk: ssd, env: dev}}
  $other: {labels: {disk: hdd, env: prod}}
  $small: {labels: {disk: hdd, env: dev, net: fast}}

files:
  api.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: api
    spec:
      containers:
        - name: app
          image: nginx
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: $big
              preference:
                matchExpressions:
                  - key: disk
                    operator: In
                    values:
                      - ssd
                  - key: env
                    operator: In
                    values:
                      - prod
            - weight: 10
              preference:
                matchExpressions:
                  - key: net
                    operator: In
                    values:
                      - fast

pod: api
expect: $small
why:
  en: |
    A preference counts only when all its expressions hold, so no node earns the $big. The 10 that `$small` earns is the
    best sum.
  zh: 一条偏好里的表达式全部满足才算数，所以谁也拿不到那 $big。`$small` 的 10 就是最高的总和。
