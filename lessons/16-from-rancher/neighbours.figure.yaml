format: 1
prompt:
  en: "`db` runs on `host-1`. Pick a Cattle rule for `web`."
  zh: "`db` 运行在 `host-1` 上。给 `web` 选一条 Cattle 规则。"
controls:
  rule:
    label:
      en: The rule for `app=db`
      zh: 针对 `app=db` 的规则
    pick:
      - {cattle: container_label, field: podAffinity}
      - {cattle: container_label_ne, field: podAntiAffinity}
nodes:
  host-1: {}
  host-2: {}
pods:
  db: {node: host-1}
pod: web
spec: |
  affinity:
    $rule.field:
      requiredDuringSchedulingIgnoredDuringExecution:
      - topologyKey: kubernetes.io/hostname
        labelSelector:
          matchLabels:
            app: db
show: filters
captions:
  - when: {rule: container_label}
    say:
      en: This is pod affinity. `web` must share a host with `db`.
      zh: 这是 Pod 亲和性：`web` 必须和 `db` 在同一台主机上。
    proof: {could_use: web, on: host-1}
  - say:
      en: "`_ne` turns it into anti-affinity. `web` must keep away from `db`."
      zh: "`_ne` 把它变成了反亲和性：`web` 必须避开 `db`。"
    proof: {could_use: web, on: host-2}
