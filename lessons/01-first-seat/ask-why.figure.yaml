format: 1
prompt:
  en: Raise Wang Wu's request until no room is left. Read why each room is out.
  zh: 把王五的请求调大，直到一间教室也不剩。看看每间是因为什么出局的。
controls:
  cpu: {slide: 1-6, by: 1, start: 2}
nodes:
  room-1: {labels: {teacher: wang}}
  room-2: {labels: {teacher: li}}
  room-3: {labels: {teacher: wang}, cordoned: true}
pod: wang-wu
spec: |
  containers:
    - name: student
      image: nginx
      resources:
        requests:
          cpu: $cpu
  nodeSelector:
    teacher: wang
show: filters
captions:
  - when: {cpu: 1-4}
    say:
      en: "`room-2` has the wrong sign, and `room-3` is closed. `room-1` has 4 CPUs, enough for his $cpu."
      zh: "`room-2` 门牌不对，`room-3` 关着门。`room-1` 有 4 个 CPU，他要 $cpu 个，坐得下。"
    proof: {runs: wang-wu, on: room-1, also: {could_use: wang-wu, on: room-1}}
  - say:
      en: Now `room-1` is too small as well. Three rooms are out for three reasons, and he is Pending.
      zh: 现在 `room-1` 也坐不下了。三间教室因为三个不同的原因出局，他成了 Pending。
    proof: {pending: wang-wu, because: NodeResourcesFit}
