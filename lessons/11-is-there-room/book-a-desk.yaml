format: 1
type: yaml
title:
  en: Write the booking yourself
  zh: 自己写一份预订
text:
  en: |
    The file is empty. Write a Pod called `xiao-hua`, with one container that uses the image `nginx`. It requests
    `$need.cpu` of CPU and `$need.memory` of memory, and has a memory limit of `2Gi`.
  zh: 文件是空的。请写一个名叫 `xiao-hua` 的 Pod，只有一个容器，镜像用 `nginx`。它请求 `$need.cpu` 的 CPU 和 `$need.memory` 的内存，内存限制是 `2Gi`。

variants:
  need: [{cpu: 500m, memory: 512Mi}, {cpu: 750m, memory: 256Mi}]

nodes:
  room-1: {}
pods:
  xiao-ming: {node: room-1, cpu: 3, memory: 7Gi}

files:
  xiao-hua.yaml: ""
may: [requests, labels]

goals:
  - say:
      en: Xiao Hua has a seat, runs `nginx`, and requests `$need.cpu` of CPU and `$need.memory` of memory.
      zh: 小华有了座位，运行 `nginx`，请求 `$need.cpu` 的 CPU 和 `$need.memory` 的内存。
    runs: xiao-hua
    image: nginx
    also: [{requests: xiao-hua, cpu: $need.cpu, memory: $need.memory}]
    points: 2
  - say:
      en: Her memory limit is `2Gi`.
      zh: 她的内存限制是 `2Gi`。
    object: Pod/xiao-hua
    field: spec.containers.0.resources.limits.memory
    is: 2Gi
hints:
  - en: A Pod needs `apiVersion`, `kind`, `metadata` and `spec`. In the terminal, `kubectl run xiao-hua --image=nginx --dry-run=client -o yaml > xiao-hua.yaml` writes one to start from.
    zh: Pod 要有 `apiVersion`、`kind`、`metadata` 和 `spec`。在终端里运行 `kubectl run xiao-hua --image=nginx --dry-run=client -o yaml > xiao-hua.yaml`，就能得到一份底稿。
  - en: "`resources` goes inside the container, level with `image`. `requests` and `limits` go under it."
    zh: "`resources` 写在容器里，和 `image` 对齐；`requests` 和 `limits` 写在它下面。"

solution:
  files:
    xiao-hua.yaml: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: xiao-hua
      spec:
        containers:
          - name: student
            image: nginx
            resources:
              requests:
                cpu: $need.cpu
                memory: $need.memory
              limits:
                memory: 2Gi
mistakes:
  no-memory-request:
    answer: {from: solution, replace: {"          memory: $need.memory\n": ""}}
    say:
      en: With no memory request, the limit of `2Gi` becomes the request. The room has only 1Gi free.
      zh: 没写内存请求，`2Gi` 的限制就成了请求，可教室只剩 1Gi。
why:
  en: The room has only 1Gi free, which is less than her limit. She fits because only her requests are counted.
  zh: 教室只剩 1Gi，比她的限制还少。她能坐下，是因为只有请求才算数。
