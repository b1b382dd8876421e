format: 1
prompt:
  en: Change the state of `room-2`, and see whether it still gets a helper.
  zh: 改变 `room-2` 的状况，看它还有没有助手。
controls:
  change:
    label:
      en: "`room-2` is"
      zh: "`room-2` 的状况"
    pick:
      - {id: normal, en: Normal, zh: 正常}
      - {id: cordoned, en: Cordoned, zh: 被封锁}
      - {id: tainted, en: Tainted, zh: 带污点}
      - {id: unlabelled, en: Without the label, zh: 没有标签}
nodes:
  room-1: {labels: {use: class}}
  room-2: {labels: {use: class}}
before:
  - kubectl cordon room-2  # if change=cordoned
  - kubectl taint node room-2 wet=paint:NoSchedule  # if change=tainted
  - kubectl label node room-2 use-  # if change=unlabelled
files:
  helper.yaml: |
    apiVersion: apps/v1
    kind: DaemonSet
    metadata:
      name: helper
    spec:
      selector:  # hide
        matchLabels:
          app: helper
      template:
        metadata:  # hide
          labels:
            app: helper
        spec:
          nodeSelector:
            use: class
          containers:  # hide
          - name: student
            image: nginx
captions:
  - when: {change: normal}
    say:
      en: Both rooms have the label, so each gets a helper.
      zh: 两间教室都有这个标签，各有一名助手。
    proof: {one_per_node: helper}
  - when: {change: cordoned}
    say:
      en: A helper tolerates a cordon automatically, so `room-2` still gets one.
      zh: 助手自动容忍封锁，所以 `room-2` 照样有一名。
    proof: {one_per_node: helper}
  - when: {change: tainted}
    say:
      en: This taint is not tolerated. No pod is made for `room-2`, so none is Pending.
      zh: 这个污点没被容忍。根本不会给 `room-2` 建 Pod，所以也没有谁 Pending。
    proof: {one_per_node: helper, on: room-1}
  - say:
      en: "`room-2` does not match the selector, so no pod is made for it."
      zh: "`room-2` 不符合选择器，所以不会给它建 Pod。"
    proof: {one_per_node: helper, on: room-1}
