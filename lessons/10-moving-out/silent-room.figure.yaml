format: 1
prompt:
  en: "`dorm-1` has stopped answering. Let the time pass, with and without the choir's own toleration."
  zh: "`dorm-1` 失联了。让时间往前走，再打开合唱团自己的容忍度比一比。"
controls:
  own: {switch: off}
  seconds: {slide: [0, 59, 60, 180, 299, 300]}
nodes:
  dorm-1: {}
  dorm-2: {}
pods:
  li-si: {node: dorm-2, cpu: 2, memory: 4Gi}
pod: {choir: {replicas: 1}}
spec: |
  tolerations:  # if own
  - key: node.kubernetes.io/unreachable
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 60
after:
  - kubectl patch node dorm-1 --subresource=status -p '{"status":{"conditions":[{"type":"Ready","status":"Unknown"}]}}'  # hide
  - wait: $seconds
about: choir
show: clock
captions:
  - when: {own: off, seconds: 0-299}
    say:
      en: The default 300 seconds are not over, so there is no replacement yet.
      zh: 默认的 300 秒还没到，所以还没有替补。
    proof: {runs: choir, on: dorm-1}
  - when: {own: off}
    say:
      en: After 300 seconds the pod is evicted, and a new one starts in `dorm-2`.
      zh: 300 秒一到，Pod 被驱逐，一个新的在 `dorm-2` 启动。
    proof: {runs: choir, on: dorm-2, count: 1}
  - when: {seconds: 0-59}
    say:
      en: The pod's own 60 seconds are not over yet.
      zh: Pod 自己写的 60 秒还没到。
    proof: {runs: choir, on: dorm-1}
  - say:
      en: The pod was evicted after only 60 seconds, and a new one runs in `dorm-2`.
      zh: 只过了 60 秒，Pod 就被驱逐了，新的已经在 `dorm-2` 运行。
    proof: {runs: choir, on: dorm-2, count: 1}
