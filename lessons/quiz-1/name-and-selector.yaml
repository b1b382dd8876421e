format: 1
type: choice
title: {en: A name and a selector disagree, zh: 名字和选择器打架了}
text:
  en: This pod names one node, and selects a label that only the other has. What happens?
  zh: 这个 Pod 点名要去一个节点，选的标签却只有另一个节点才有。会发生什么？

variants:
  named, labelled: [node-a, node-b]

nodes:
  $named: {labels: {disk: hdd}}
  $labelled: {labels: {disk: ssd}}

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
      nodeName: $named
      nodeSelector:
        disk: ssd
proof:
  - {object: Pod/db, field: status.phase, is: Failed}

options:
  - right: {en: It fails on `$named`., zh: 它在 `$named` 上失败。}
  - wrong: {en: It runs on `$named`., zh: 它在 `$named` 上运行。}
    why: {en: The kubelet checks the `nodeSelector` too., zh: kubelet 也会检查 `nodeSelector`。}
  - wrong: {en: It runs on `$labelled`., zh: 它在 `$labelled` 上运行。}
    why:
      en: Only the scheduler could choose that node, and it never sees this pod.
      zh: 只有调度器才可能选那个节点，可它根本看不到这个 Pod。
  - wrong: {en: It waits for a label on `$named`., zh: 它等着 `$named` 加上标签。}
    why:
      en: A kubelet does not keep a pod waiting for a label. It rejects it.
      zh: kubelet 不会让 Pod 等标签，而是直接拒绝。
why:
  en: |
    `nodeName` sends it straight to `$named`, where the kubelet finds that the selector does not match, and rejects it.
  zh: "`nodeName` 把它直接送到 `$named`，那里的 kubelet 发现选择器对不上，就拒绝了它。"
