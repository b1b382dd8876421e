format: 1
prompt:
  en: Take the sign down after he sits. Then make his pod again. Last, try `Required`.
  zh: 等他坐下后摘掉门牌，再重建他的 Pod。最后试试 `Required`。
controls:
  half:
    pick: [Ignored, Required]
    label: {en: During execution, zh: 运行期间}
  removed: {switch: off}
  again: {switch: off}
nodes:
  room-1: {labels: {teacher: wang}}
  room-2: {labels: {teacher: li}}
pod: zhang-san
spec: |
  affinity:
    nodeAffinity:
      requiredDuringScheduling$halfDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - key: teacher
                operator: In
                values:
                  - wang
after:
  - kubectl apply -f pod.yaml
  - kubectl label node room-1 teacher-  # if removed
  - kubectl replace --force -f pod.yaml  # if again
about: zhang-san
captions:
  - when: {half: Required}
    say: {en: "There is no such field. The manifest is refused, and no pod is made.", zh: 没有这个字段。清单被拒绝，Pod 不会创建。}
    refused: true
    proof: {runs: zhang-san, count: 0, also: {pending: zhang-san, count: 0}}
  - when: {removed: off}
    say: {en: "The sign matches when he is scheduled, so he sits in `room-1`.", zh: 调度时门牌对得上，他坐进了 `room-1`。}
    proof: {runs: zhang-san, on: room-1}
  - when: {again: off}
    say: {en: "The sign is gone, and he stays. The rule is ignored while he runs.", zh: 门牌没了，他照样坐着，运行期间这条规则被忽略了。}
    proof: {runs: zhang-san, on: room-1}
  - say: {en: A new pod must be scheduled again. Now no door matches and it waits., zh: 新的 Pod 要重新调度。这时已经没有门牌对得上，只能等。}
    proof: {pending: zhang-san}
