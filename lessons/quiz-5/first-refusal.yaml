format: 1
type: choice
title:
  en: Which reason is reported?
  zh: 报的是哪个原因？
text:
  en: "`$room` has 2 CPUs, and fails more than one filter for Wang Wu. What does his event say about that room?"
  zh: "`$room` 有 2 个 CPU，不合适的地方不止一处。在王五的事件里，它报的是什么原因？"

variants:
  room, other: [room-1, room-2]

nodes:
  $room: {cpu: 2, labels: {floor: "1"}, taints: "noisy=drums:NoSchedule"}
  $other: {cordoned: true}

files:
  wang-wu.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: wang-wu
    spec:
      containers:
        - name: student
          image: nginx
          resources:
            requests:
              cpu: 3
      nodeSelector:
        floor: "2"
      tolerations:
        - key: noisy
          operator: Exists
proof:
  - {pending: wang-wu, because: NodeAffinity}

options:
  - right:
      en: Only that it does not match his selector
      zh: 只说不符合他的选择器
  - wrong:
      en: Only that it has too little CPU
      zh: 只说 CPU 不够
    why:
      en: It has, but an earlier filter had already ruled it out.
      zh: 确实不够，可更靠前的过滤已经把它淘汰了。
  - wrong:
      en: Only that it has an untolerated taint
      zh: 只说有未容忍的污点
    why:
      en: He tolerates that taint.
      zh: 这个污点他是能容忍的。
  - wrong:
      en: Both the selector and the lack of CPU
      zh: 选择器和 CPU 不够都会说
    why:
      en: Filtering a node stops at the first failure.
      zh: 一个节点只要有一道过滤没通过，就不再往下查。
why:
  en: |
    He tolerates the taint. Labels are checked before resources, and a node reports only the first filter that it
    fails.
  zh: 污点他能容忍。标签比资源先检查，而节点只报告它没通过的第一道过滤。
