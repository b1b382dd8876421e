format: 1
type: choice
title:
  en: The room at the far end
  zh: 最远的那间教室
text:
  en: |
    Li Si would like Teacher Wang, with weight 100. Her room, `tower`, is empty and untainted, and is the last of 300.
    `percentageOfNodesToScore` is 10, and he is the first student of the day. He is seated somewhere else. Why?
  zh: 李四想上王老师的课，权重 100。她的教室 `tower` 空着，也没有污点，排在 300 间的最后。`percentageOfNodesToScore` 设为 10，李四是今天第一个学生，结果却被分到了别处。为什么？

nodes:
  room: {count: 299}
  tower: {labels: {teacher: wang}}
scheduler: |
  apiVersion: kubescheduler.config.k8s.io/v1
  kind: KubeSchedulerConfiguration
  percentageOfNodesToScore: 10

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
proof:
  - {runs: li-si, not_on: tower, also: [{examined: li-si, nodes: 100}]}

options:
  - right:
      en: The search stopped before it reached `tower`.
      zh: 还没走到 `tower`，寻找就结束了。
  - wrong:
      en: Another score outweighed his preference.
      zh: 别的打分压过了他的偏好。
    why:
      en: The rooms are alike in every other way. If `tower` had been scored, it would have won.
      zh: 这些教室别的方面都一样。`tower` 要是被打了分，一定会赢。
  - wrong:
      en: One of the filters ruled `tower` out.
      zh: "`tower` 被某道过滤淘汰了。"
    why:
      en: It is empty and untainted, so it would have passed.
      zh: 它空着，也没有污点，本来是能通过的。
  - wrong:
      en: Large clusters skip preferences altogether.
      zh: 大集群干脆不考虑偏好。
    why:
      en: Preferences are still scored, among the nodes on the shortlist.
      zh: 偏好照样会打分，只不过是在候选名单之内。
hints:
  - en: A preference is a score. Which nodes get scored?
    zh: 偏好是一项打分。哪些节点才会被打分？
why:
  en: |
    The first 100 rooms all passed, so the list was full. A preference ranks the shortlist; it cannot put a node on
    it.
  zh: 前 100 间全都通过了，名单就满了。偏好只能给名单里的节点排名次，没法把节点加进名单。
