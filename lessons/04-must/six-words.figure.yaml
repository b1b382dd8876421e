format: 1
prompt:
  en: Try each operator. Watch `hall`, which has no `floor` label.
  zh: 把每个操作符都试一遍，留意没有 `floor` 标签的 `hall`。
controls:
  operator: [In, NotIn, Exists, DoesNotExist, Gt, Lt]
nodes:
  room-1: {labels: {floor: 1}}
  room-2: {labels: {floor: 2}}
  room-3: {labels: {floor: 3}}
  hall: {}
pod: li-si
spec: |
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - key: floor
                operator: $operator
                values:  # if operator=In
                  - "2"
                values:  # if operator=NotIn
                  - "2"
                values:  # if operator=Gt
                  - "2"
                values:  # if operator=Lt
                  - "2"
show: filters
captions:
  - when: {operator: In}
    say: {en: Only floor 2 passes., zh: 只有 2 楼通过。}
    proof: {could_use: li-si, on: room-2}
  - when: {operator: NotIn}
    say: {en: "Floors 1 and 3 pass. So does `hall`, which has no such label.", zh: 1 楼和 3 楼通过，没有这个标签的 `hall` 也通过。}
    proof: {could_use: li-si, not_on: room-2}
  - when: {operator: Exists}
    say: {en: "Every room with a `floor` label passes, whatever its value.", zh: 只要有 `floor` 标签就通过，值是什么都行。}
    proof: {could_use: li-si, not_on: hall}
  - when: {operator: DoesNotExist}
    say: {en: "Only `hall` passes, because it has no `floor` label.", zh: 只有 `hall` 通过，因为它没有 `floor` 标签。}
    proof: {could_use: li-si, on: hall}
  - when: {operator: Gt}
    say: {en: Only floor 3 passes. 2 is not greater than 2., zh: 只有 3 楼通过。2 并不大于 2。}
    proof: {could_use: li-si, on: room-3}
  - say: {en: "Only floor 1 passes. `hall` has no number to compare, so it fails.", zh: 只有 1 楼通过。`hall` 没有数可比，通不过。}
    proof: {could_use: li-si, on: room-1}
