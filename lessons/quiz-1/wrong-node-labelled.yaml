format: 1
type: kubectl
title: {en: The label is on the wrong node, zh: 标签贴错了节点}
text:
  en: |
    The fast disk is in `$fast`, but someone put `disk=ssd` on `$slow`. Put the labels right, so that only `$fast` has
    `disk=ssd`. Then start `db` from `db.yaml`.
  zh: 快速硬盘装在 `$fast` 上，却有人把 `disk=ssd` 贴到了 `$slow`。把标签改对，让 `disk=ssd` 只出现在 `$fast` 上，然后用 `db.yaml` 启动 `db`。

variants:
  fast, slow: [node-a, node-b]

nodes:
  $fast: {}
  $slow: {labels: {disk: ssd}}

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
      nodeSelector:
        disk: ssd
may: [node-labels]
asks_for: [relabel]

goals:
  - say: {en: Only `$fast` has `disk=ssd`., zh: 只有 `$fast` 带有 `disk=ssd`。}
    node: $fast
    labelled: disk=ssd
    also: [{node: $slow, labelled: disk!=ssd}]
  - say: {en: "`db` runs on `$fast`.", zh: "`db` 运行在 `$fast` 上。"}
    runs: db
    on: $fast

solution:
  - kubectl label node $slow disk-
  - kubectl label node $fast disk=ssd
  - kubectl apply -f db.yaml
also_right:
  - - kubectl label node $slow disk=hdd --overwrite
    - kubectl apply -f db.yaml
    - kubectl label node $fast disk=ssd
mistakes:
  too-early:
    answer:
      - kubectl apply -f db.yaml
      - kubectl label node $slow disk-
      - kubectl label node $fast disk=ssd
    say:
      en: "`db` was placed while the label was still wrong, and a running pod does not follow a label."
      zh: 标签还没改对，`db` 就已经安排好了，而运行中的 Pod 不会跟着标签走。
why:
  en: Labels are read when a pod is placed, so the wrong one has to come down before `db` arrives.
  zh: 标签只在安排 Pod 时才看，所以要赶在 `db` 到来之前把错的摘掉。
