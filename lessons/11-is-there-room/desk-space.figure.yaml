format: 1
prompt:
  en: The room has 4 CPUs and 8Gi, and Xiao Ming has booked 2 CPUs and 5Gi. Raise Xiao Hong's requests.
  zh: 教室有 4 个 CPU、8Gi 内存，小明订走了 2 个 CPU 和 5Gi。把小红的请求调大试试。
controls:
  cpu: {slide: 500-3000, by: 500, unit: m, start: 1000m}
  memory: {slide: 1-4, unit: Gi}
nodes:
  room-1: {}
pods:
  xiao-ming: {node: room-1, cpu: 2, memory: 5Gi}
pod: xiao-hong
spec: |
  containers:
  - name: student
    image: nginx
    resources:
      requests:
        cpu: $cpu
        memory: $memory
show: filters
captions:
  - when: {cpu: [2500m, 3000m]}
    say:
      en: 2000m + $cpu is more than the room's 4000m, so she waits.
      zh: 2000m + $cpu 超过了教室的 4000m，她只能等。
    proof: {pending: xiao-hong, because: NodeResourcesFit}
  - when: {memory: 4Gi}
    say:
      en: The CPU fits, but 5Gi + 4Gi is more than 8Gi. She needs both, so she waits.
      zh: CPU 够，可 5Gi + 4Gi 超过了 8Gi。两样缺一不可，她只能等。
    proof: {pending: xiao-hong, because: NodeResourcesFit}
  - when: {cpu: 2000m}
    say:
      en: 2000m + 2000m is exactly 4000m. An exact fit is allowed.
      zh: 2000m + 2000m 正好是 4000m。刚好用满也算坐得下。
    proof: {runs: xiao-hong}
  - say:
      en: 2000m + $cpu is within 4000m, and 5Gi + $memory is within 8Gi. She has a seat.
      zh: 2000m + $cpu 没超过 4000m，5Gi + $memory 也没超过 8Gi，她坐下了。
    proof: {runs: xiao-hong}
