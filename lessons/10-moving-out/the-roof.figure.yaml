format: 1
prompt:
  en: Xiao Hua tolerates the leak, Xiao Gang is a lone pod, and `choir` is a Deployment. Go step by step.
  zh: 小华能容忍漏雨，小刚是单独的 Pod，`choir` 是 Deployment。一步一步看。
nodes:
  dorm-1: {}
  dorm-2: {}
pods:
  li-si: {node: dorm-2, cpu: 2, memory: 4Gi}
  xiao-gang: {node: dorm-1}
  xiao-hua: {node: dorm-1, spec: {tolerations: [{key: leaks, operator: Exists}]}}
  choir: {replicas: 1}
play:
  - say:
      en: Xiao Hua, Xiao Gang and the choir's one pod live in `dorm-1`.
      zh: 小华、小刚和合唱团唯一的 Pod 都住在 `dorm-1`。
    proof: {runs: [xiao-gang, xiao-hua, choir], on: dorm-1}
  - do: kubectl taint node dorm-1 leaks=badly:NoExecute
    about: xiao-gang
    say:
      en: Xiao Hua stays. Xiao Gang is deleted. The choir's pod is deleted too, and a new one starts in `dorm-2`.
      zh: 小华留下，小刚被删除。合唱团的 Pod 也被删除了，一个新的在 `dorm-2` 启动。
    proof: [{stays: xiao-hua}, {evicted: [xiao-gang, choir], count: 2}, {runs: choir, on: dorm-2}]
  - do: kubectl taint node dorm-1 leaks-
    about: choir
    say:
      en: The roof is fixed, but nobody comes back.
      zh: 屋顶修好了，可谁也不会回来。
    proof: [{runs: choir, on: dorm-2}, {runs: xiao-gang, count: 0}]
