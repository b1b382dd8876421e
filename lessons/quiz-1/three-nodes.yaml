format: 1
type: predict
title: {en: "Three nodes, one pod", zh: 三个节点，一个 Pod}
text: {en: "Where does `report` end up?", zh: "`report` 最后会在哪儿？"}

variants:
  full, half, light: [node-a, node-b, node-c]

nodes:
  $full: {cpu: 16, labels: {disk: ssd}}
  $half: {cpu: 8, labels: {disk: ssd}}
  $light: {cpu: 16, labels: {disk: hdd}}
pods:
  db: {node: $full, cpu: 14}
  cache: {node: $half, cpu: 5}

files:
  report.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: report
    spec:
      containers:
        - name: app
          image: nginx
          resources:
            requests:
              cpu: 3
      nodeSelector:
        disk: ssd

pod: report
expect: $half
why:
  en: "`$light` has the wrong label, and `$full` has only 2 CPUs free. `$half` has exactly 3, which is enough."
  zh: "`$light` 标签不符，`$full` 只剩 2 个 CPU。`$half` 正好剩 3 个，够用。"
