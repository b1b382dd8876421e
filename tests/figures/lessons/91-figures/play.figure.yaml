format: 1
prompt: Play it.
nodes:
  room-1: {cpu: 2, labels: {floor: 1, teacher: wang}, taints: leaks:PreferNoSchedule}
  room-2: {cpu: 2, labels: {floor: 1, piano: grand}}
  room-3: {cpu: 2, labels: {floor: 2}, taints: wet=paint:NoSchedule}
cluster: |
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: exam}
  value: 1000
pods:
  li-si: {node: room-1, cpu: 2, spec: {priorityClassName: exam}}
  wang-wu: {node: room-2, cpu: 2}
pod: {xiao-hong: {cpu: 2}}
spec: |
  priorityClassName: exam
domains: floor
play:
  - say: The rooms are full.
  - do: kubectl apply -f pod.yaml
    say: Every room is refused.
    about: xiao-hong
    stage: Filter
  - say: She takes a seat.
    show: preemption
    proof: {preempted: wang-wu, by: xiao-hong}
  - do: kubectl label node room-1 floor=3
    say: The label is there already.
    refused: true
