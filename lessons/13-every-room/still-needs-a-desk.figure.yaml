format: 1
prompt:
  en: Li Si has booked 3 of the 4 CPUs in `room-2`. Raise the helper's request. Then give it a priority.
  zh: 李四订走了 `room-2` 4 个 CPU 中的 3 个。调大助手的请求，再给它一个优先级。
controls:
  pass: {switch: off}
  cpu: {slide: 500-2000, by: 500, unit: m}
nodes:
  room-1: {}
  room-2: {}
cluster: |
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: essential}
  value: 1000
pods:
  li-si: {node: room-2, cpu: 3}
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
          priorityClassName: essential  # if pass
          containers:
          - name: student
            image: nginx
            resources:
              requests:
                cpu: $cpu
about: helper
captions:
  - when: {cpu: 500-1000}
    say:
      en: $cpu fits beside Li Si, so both helpers run.
      zh: 李四旁边还放得下 $cpu，两名助手都在运行。
    proof: {one_per_node: helper, also: [{stays: li-si}]}
  - when: {pass: off}
    say:
      en: The helper for `room-2` is made, but does not fit. It may not use `room-1`, so it waits.
      zh: "`room-2` 的助手建出来了，却坐不下。它又不能去 `room-1`，只能等。"
    proof: {pending: helper, count: 1, also: [{runs: helper, count: 1, on: room-1}]}
  - say:
      en: With priority 1000, the helper preempts Li Si.
      zh: 有了 1000 的优先级，助手抢占了李四。
    proof: {preempted: li-si, also: [{one_per_node: helper}]}
