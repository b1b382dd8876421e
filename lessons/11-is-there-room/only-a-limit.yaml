format: 1
type: yaml
title:
  en: But we booked nothing!
  zh: 我们明明没预订！
text:
  en: |
    Each of the art club's three painters usually needs `$usual` of CPU, and must be allowed to reach 3 CPUs. Only one has a
    seat. Seat all three, and keep the limit.
  zh: 美术组的三个人平时各需要 `$usual` 的 CPU，忙起来得允许用到 3 个。现在只有一个人有座位。请让三个人都坐下，限制要保留。

variants:
  usual: [500m, 750m, 1200m]

nodes:
  room-1: {}

files:
  painters.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: painters
    spec:
      replicas: 3
      selector:
        matchLabels:
          app: painters
      template:
        metadata:
          labels:
            app: painters
        spec:
          containers:
            - name: student
              image: nginx
              resources:
                limits:
                  cpu: 3
                # ...
may: [requests]

goals:
  - say:
      en: All three run, each requesting `$usual`, with the limit still at 3 CPUs.
      zh: 三个人都在运行，各请求 `$usual`，限制仍是 3 个 CPU。
    runs: painters
    count: 3
    also:
      - {requests: painters, cpu: $usual}
      - {object: Deployment/painters, field: spec.template.spec.containers.0.resources.limits.cpu, is: "3"}
hints:
  - en: Select a Pending pod. How much CPU does the scheduler think it wants?
    zh: 选中一个 Pending 的 Pod，看看调度器认为它要多少 CPU。

solution:
  fill: |
    requests:
      cpu: $usual
mistakes:
  lowered-limit:
    answer: {replace: {"cpu: 3": "cpu: $usual"}}
    say:
      en: |
        They are seated, but the numbers are not what they need. Keep the limit at 3, and write the request beside it.
      zh: 人是坐下了，可数值不是他们要的。限制保持 3，在旁边另写请求。
why:
  en: |
    With only a limit, each painter booked 3 of the room's 4 CPUs. Now the limits add up to 9, and the scheduler does
    not mind.
  zh: 只写限制时，每个人都订走了 4 个 CPU 中的 3 个。现在限制加起来有 9 个，调度器却毫不在意。
