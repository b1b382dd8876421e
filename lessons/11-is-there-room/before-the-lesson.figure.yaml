format: 1
prompt:
  en: Raise the request of `unpack`, and watch the room's CPU. Then make it a sidecar.
  zh: 调大 `unpack` 的请求，留意教室的 CPU。再把它变成边车。
controls:
  init: {slide: 200-1400, by: 200, unit: m}
  sidecar: {switch: off}
nodes:
  lab: {cpu: 2}
pod: experiment
spec: |
  initContainers:
  - name: unpack
    image: busybox  # hide
    restartPolicy: Always  # if sidecar
    resources:
      requests:
        cpu: $init
  containers:
  - name: measure
    image: nginx  # hide
    resources:
      requests:
        cpu: 400m
  - name: record
    image: nginx  # hide
    resources:
      requests:
        cpu: 200m
captions:
  - when: {sidecar: on}
    say:
      en: All three run together, so the pod books $init + 400m + 200m.
      zh: 三个容器同时运行，所以 Pod 要订 $init + 400m + 200m。
    proof: {requests: experiment, cpu: 800m+}
  - when: {init: 200-600}
    say:
      en: First it needs $init. Then it needs 400m + 200m = 600m. The pod books 600m.
      zh: 先要 $init，之后要 400m + 200m = 600m。Pod 订的是 600m。
    proof: {requests: experiment, cpu: 600m}
  - say:
      en: First it needs $init. Then it needs only 600m. The pod books the larger, $init.
      zh: 先要 $init，之后只要 600m。Pod 按大的订，也就是 $init。
    proof: {requests: experiment, cpu: $init}
