format: 1
type: choice
title:
  en: A smaller school tries it
  zh: 小一点的学校也来试试
text:
  en: "A school of 120 rooms sets `percentageOfNodesToScore: 50`. Every room would take Li Si. How many are scored?"
  zh: "一所有 120 间教室的学校设置了 `percentageOfNodesToScore: 50`。每间教室都能接收李四。会有多少间被打分？"

nodes:
  room: {count: 120}
scheduler: |
  apiVersion: kubescheduler.config.k8s.io/v1
  kind: KubeSchedulerConfiguration
  percentageOfNodesToScore: 50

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
proof:
  - {examined: li-si, feasible: 100}

options:
  - right: "100"
  - wrong: "60"
    why:
      en: That is half, but the list is never cut so short.
      zh: 这确实是一半，可名单不会被压得这么短。
  - wrong: "50"
    why:
      en: The setting is a percentage, not a count.
      zh: 这个设置是百分比，不是个数。
  - wrong: "120"
    why:
      en: With more than 100 nodes, the search can stop early.
      zh: 节点超过 100 个，寻找就可能提前结束。
hints:
  - en: Work out the share, then remember the minimum.
    zh: 先按比例算，再想想下限。
why:
  en: Half is 60, which is raised to the minimum of 100. The default gives 100 too, so the setting changed nothing.
  zh: 一半是 60，被下限抬到了 100。默认值算出来也是 100，所以这个设置等于没写。
