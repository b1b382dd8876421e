format: 1
type: predict
title:
  en: A wish against a taint
  zh: 心愿遇上污点
text:
  en: |
    Li Si would like Teacher Wang, with the greatest weight that he can write. Her room has a `PreferNoSchedule`
    taint, which he does not tolerate. Both rooms are empty. Where does he sit?
  zh: 李四想上王老师的课，权重写到了最大。可她的教室带着一个 `PreferNoSchedule` 污点，他并不容忍。两间教室都空着。他会坐哪儿？

variants:
  hers, other: [room-1, room-2]

nodes:
  $hers: {labels: {teacher: wang}, taints: "draughty=yes:PreferNoSchedule"}
  $other: {labels: {teacher: li}}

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
expect: $other
mistakes:
  $hers:
    en: |
      `NodeAffinity` gives her room full marks, but another plugin gives full marks to the other. Compare their
      weights.
    zh: "`NodeAffinity` 给她的教室打了满分，可另一个插件给另一间也打了满分。比一比两者的权重。"
hints:
  - en: Each room gets 100 from one plugin and 0 from the other. Now multiply.
    zh: 每间教室都从一个插件得 100 分，从另一个得 0 分。再乘上权重看看。
why:
  en: |
    `NodeAffinity` gives `$hers` 2 × 100, and `TaintToleration` gives `$other` 3 × 100. Nothing that he writes in
    `weight` can change that.
  zh: "`NodeAffinity` 给 `$hers` 2 × 100 分，`TaintToleration` 给 `$other` 3 × 100 分。他的 `weight` 写成多少都改变不了这一点。"
