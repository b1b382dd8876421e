format: 1
prompt:
  en: Change from one term to two. Then add the `nodeSelector`.
  zh: 把一项条件改成两项，再加上 `nodeSelector` 试试。
controls:
  terms:
    pick: [1, 2]
    label: {en: Terms, zh: 条件的项数}
  selector: {switch: off}
nodes:
  room-1: {labels: {teacher: wang, piano: grand, building: east}}
  room-2: {labels: {teacher: wang, building: east}}
  room-3: {labels: {teacher: li, piano: old}}
pod: wang-wu
spec: |
  nodeSelector:  # if selector
    building: east
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - key: teacher
                operator: In
                values:
                  - wang
              - key: piano  # if terms=1
                operator: Exists
          - matchExpressions:  # if terms=2
              - key: piano
                operator: Exists
show: filters
captions:
  - when: {terms: 1}
    say: {en: "One term: Teacher Wang **and** a piano. Only `room-1` has both.", zh: 一项条件：要王老师，**而且**要钢琴。只有 `room-1` 两样都有。}
    proof: {could_use: wang-wu, on: room-1}
  - when: {selector: off}
    say: {en: "Two terms: Teacher Wang **or** a piano. All three rooms pass.", zh: 两项条件：王老师**或者**钢琴。三间都通过。}
    proof: {could_use: wang-wu}
  - say:
      en: "`room-3` passes a term, but not the `nodeSelector`. The `NodeAffinity` filter checks both, so it is out."
      zh: "`room-3` 满足其中一项，却不符合 `nodeSelector`。`NodeAffinity` 这道过滤两样都查，它就出局了。"
    proof: {could_use: wang-wu, on: [room-1, room-2]}
