format: 1
prompt: Switch things.
controls:
  snoring: {switch: on}
  effect: [NoSchedule, PreferNoSchedule]
  tolerant: {switch: off}
  cpu: {slide: 1000-5000, by: 2000, unit: m, label: Request}
nodes:
  dorm-1: {}
before:
  - kubectl taint node dorm-1 snores=loudly:$effect  # if snoring
pod: {xiao-hua: {cpu: $cpu}}
spec: |
  restartPolicy: Always  # hide
  tolerations:  # if tolerant
  - key: snores
    operator: Exists
show: [filters, analogy, event]
captions:
  - when: {cpu: 5000m}
    say: Too big.
    proof: {pending: xiao-hua}
  - when: {snoring: on, effect: NoSchedule, tolerant: off}
    say: Too loud.
    proof: {pending: xiao-hua, because: TaintToleration}
  - say: She moves in with $cpu.
    proof: {runs: xiao-hua}
