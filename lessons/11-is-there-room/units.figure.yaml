format: 1
prompt:
  en: Try each unit. The room has 4 CPUs and 8Gi.
  zh: 每种单位都试一试。教室有 4 个 CPU、8Gi 内存。
controls:
  cpu: [500m, "0.5", "500"]
  memory: [512Mi, 512M, 512m, 512Gi]
nodes:
  room-1: {}
pod: li-si
spec: |
  containers:
  - name: student
    image: nginx
    resources:
      requests:
        cpu: $cpu
        memory: $memory
after:
  - kubectl apply -f pod.yaml
show: output
captions:
  - when: {cpu: "500"}
    say:
      en: With no unit, 500 means five hundred whole CPUs. Li Si waits.
      zh: 不带单位，500 就是整整五百个 CPU。李四只能等。
    proof: {pending: li-si, because: NodeResourcesFit}
  - when: {memory: 512Gi}
    say:
      en: 512Gi is 64 times the memory of the room. Li Si waits.
      zh: 512Gi 是这间教室内存的 64 倍。李四只能等。
    proof: {pending: li-si, because: NodeResourcesFit}
  - when: {memory: 512m}
    say:
      en: He has a seat, but has booked almost no memory. Only the warning tells you.
      zh: 他坐下了，却几乎没订到内存。唯一的线索就是这条警告。
    proof: {runs: li-si, also: [{requests: li-si, memory: 0..1}]}
  - when: {memory: 512M}
    say:
      en: 512M is about 488Mi, a little less than 512Mi.
      zh: 512M 约等于 488Mi，比 512Mi 略少。
    proof: {runs: li-si, also: [{requests: li-si, memory: 488Mi..489Mi}]}
  - say:
      en: He books half a CPU and half of 1Gi.
      zh: 他订了半个 CPU 和 1Gi 的一半。
    proof: {runs: li-si, also: [{requests: li-si, cpu: 500m, memory: 512Mi}]}
