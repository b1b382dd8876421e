format: 1
prompt:
  en: Raise his request until it does not fit. Then switch `nodeName` off.
  zh: 把他的请求调大，直到坐不下，再把 `nodeName` 关掉。
controls:
  cpu: {slide: 1-4, by: 1, start: 1}
  named: {switch: on}
nodes:
  room-1: {}
  room-2: {}
pods:
  li-si: {node: room-1, cpu: 2, memory: 4Gi}
pod: wang-wu
spec: |
  containers:
    - name: student
      image: nginx
      resources:
        requests:
          cpu: $cpu
  nodeName: room-1  # if named
about: wang-wu
captions:
  - when: {named: off}
    say: {en: "The scheduler looks at every room, and finds space in `room-2`.", zh: 调度器会把每间教室都看一遍，在 `room-2` 给他找到了座位。}
    proof: {runs: wang-wu, on: room-2}
  - when: {cpu: 1-2}
    say: {en: "`room-1` has 2 CPUs free, and he asks for $cpu. The kubelet lets him in.", zh: "`room-1` 空着 2 个 CPU，他要 $cpu 个，kubelet 放行。"}
    proof: {runs: wang-wu, on: room-1}
  - say:
      en: He asks for $cpu CPUs, and only 2 are free. His pod fails with `OutOfcpu`, although `room-2` is empty.
      zh: 他要 $cpu 个 CPU，可只剩 2 个。尽管 `room-2` 空着，他的 Pod 还是以 `OutOfcpu` 失败了。
    proof: {object: Pod/wang-wu, field: status.reason, is: OutOfcpu}
