format: 1
type: yaml
title:
  en: Five minutes is too long
  zh: 五分钟太久了
text:
  en: |
    When a node becomes unreachable, the night guard, `porter`, should be evicted after $time.sec seconds, so that a replacement
    can start. The taint's key is `node.kubernetes.io/unreachable`.
  zh: 节点失联时，夜班门卫 `porter` 应该在 $time.sec 秒后被驱逐，好让替补上岗。那个污点的键是 `node.kubernetes.io/unreachable`。

variants:
  time: [{sec: 30, before: 29}, {sec: 45, before: 44}, {sec: 90, before: 89}]

nodes:
  dorm-1: {}

files:
  porter.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: porter
    spec:
      replicas: 1
      selector:
        matchLabels:
          app: porter
      template:
        metadata:
          labels:
            app: porter
        spec:
          containers:
            - name: student
              image: nginx
          # ...
may: [tolerations]

goals:
  - say:
      en: He stays for $time.before seconds after the node stops answering.
      zh: 节点失联 $time.before 秒时，他还在。
    after:
      - |
        kubectl patch node dorm-1 --subresource=status -p '{"status":{"conditions":[{"type":"Ready","status":"Unknown"}]}}'
      - wait: $time.before
    evicted: porter
    count: 0
    also: [{runs: porter}]
  - say:
      en: At $time.sec seconds he has been evicted.
      zh: 满 $time.sec 秒时，他已被驱逐。
    after:
      - |
        kubectl patch node dorm-1 --subresource=status -p '{"status":{"conditions":[{"type":"Ready","status":"Unknown"}]}}'
      - wait: $time.sec
    evicted: porter

solution:
  fill: |
    tolerations:
      - key: node.kubernetes.io/unreachable
        operator: Exists
        effect: NoExecute
        tolerationSeconds: $time.sec
why:
  en: Your own toleration for that key takes the place of the default 300 seconds.
  zh: 自己为这个键写了容忍度，默认的 300 秒就不再添加。
