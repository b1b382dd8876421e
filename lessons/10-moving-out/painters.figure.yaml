format: 1
prompt:
  en: Xiao Gang is a lone pod, and `choir` is a Deployment. Go through the commands one at a time.
  zh: 小刚是单独的 Pod，`choir` 是 Deployment。一条一条地看这些命令。
nodes:
  dorm-1: {}
  dorm-2: {}
pods:
  li-si: {node: dorm-2, cpu: 2, memory: 4Gi}
  xiao-gang: {node: dorm-1}
  choir: {replicas: 1}
show: output
play:
  - do: kubectl cordon dorm-1
    say:
      en: The room is closed to new pods. Everyone inside stays.
      zh: 宿舍不再接收新人，住着的都不动。
    proof: [{node: dorm-1, cordoned: true}, {stays: [choir, xiao-gang]}]
  - do: kubectl drain dorm-1
    refused: true
    say:
      en: Xiao Gang is a lone pod, so the drain stops before it evicts anyone.
      zh: 小刚是单独的 Pod，所以腾空还没驱逐任何人就停下了。
    proof: {stays: [choir, xiao-gang]}
  - do: kubectl drain dorm-1 --force
    say:
      en: Xiao Gang is gone. The choir gets a new pod in `dorm-2`.
      zh: 小刚没了。合唱团在 `dorm-2` 得到一个新 Pod。
    proof: [{node: dorm-1, empty: true}, {runs: choir, on: dorm-2, count: 1}]
  - do: kubectl uncordon dorm-1
    say:
      en: The room is open again, but running pods do not move back.
      zh: 宿舍重新开放了，可运行中的 Pod 不会搬回来。
    proof: {node: dorm-1, empty: true, cordoned: false}
