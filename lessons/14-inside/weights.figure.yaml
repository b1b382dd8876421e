format: 1
prompt:
  en: |
    Li Si would like Teacher Wang (`room-1`), and would like to sit with Xiao Ming (`room-2`). Change the weight of
    `NodeAffinity`.
  zh: 李四既想上王老师的课（`room-1`），又想和小明坐一起（`room-2`）。改改 `NodeAffinity` 的权重。
controls:
  weight: {slide: 1-3}
nodes:
  room-1: {labels: {teacher: wang}}
  room-2: {}
pods:
  xiao-hong: {node: room-1}
  xiao-ming: {node: room-2}
files:
  scheduler.yaml: |
    apiVersion: kubescheduler.config.k8s.io/v1  # hide
    kind: KubeSchedulerConfiguration
    profiles:
    - schedulerName: default-scheduler
      plugins:
        score:
          enabled:
          - name: NodeAffinity
            weight: $weight
after:
  - pods:
      li-si:
        spec:
          affinity:
            nodeAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
                - {weight: 50, preference: {matchExpressions: [{key: teacher, operator: In, values: [wang]}]}}
            podAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
                - weight: 50
                  podAffinityTerm: {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: xiao-ming}}}
about: li-si
show: scores
captions:
  - when: {weight: 1}
    say:
      en: "`NodeAffinity` gives `room-1` 1 × 100. `InterPodAffinity` gives `room-2` 2 × 100, and wins."
      zh: "`NodeAffinity` 给 `room-1` 1 × 100 分；`InterPodAffinity` 给 `room-2` 2 × 100 分，后者胜出。"
    proof: {runs: li-si, on: room-2}
  - when: {weight: 2}
    say:
      en: At the default weights, each room gets 2 × 100. He may get either.
      zh: 按默认权重，两间教室各得 2 × 100 分，他去哪一间都有可能。
    proof: {runs: li-si}
  - say:
      en: "`NodeAffinity` gives `room-1` 3 × 100, which beats the 2 × 100 of `room-2`."
      zh: "`NodeAffinity` 给 `room-1` 3 × 100 分，压过了 `room-2` 的 2 × 100 分。"
    proof: {runs: li-si, on: room-1}
