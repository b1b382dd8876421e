format: 1
prompt:
  en: Raise the limit past the room's 4 CPUs. Then switch the request off.
  zh: 把限制调到超过教室的 4 个 CPU，再把请求关掉。
controls:
  request: {switch: on}
  limit: {slide: 1-6, start: 2}
nodes:
  room-1: {}
pod: wang-wu
spec: |
  containers:
  - name: student
    image: nginx
    resources:
      requests:  # if request
        cpu: 500m
      limits:
        cpu: $limit
captions:
  - when: {request: on}
    say:
      en: He books 500m. The limit of $limit plays no part in finding his seat.
      zh: 他订的是 500m。限制写成 $limit，对排座没有任何影响。
    proof: {runs: wang-wu, also: [{requests: wang-wu, cpu: 500m}]}
  - when: {limit: 1-4}
    say:
      en: With no request, the limit is copied. He now books $limit of the 4 CPUs.
      zh: 没写请求，就照抄限制。现在他订走了 4 个 CPU 中的 $limit 个。
    proof: {runs: wang-wu, also: [{requests: wang-wu, cpu: $limit}]}
  - say:
      en: The copied limit asks for $limit CPUs, and the room has 4. He waits.
      zh: 照抄限制之后，他要 $limit 个 CPU，教室却只有 4 个。他只能等。
    proof: {pending: wang-wu, because: NodeResourcesFit}
