format: 1
prompt:
  en: Widen the domain to a building. Then let Zhang San arrive first.
  zh: 把拓扑域扩大到一栋楼，再让张三先到。
controls:
  first:
    pick:
      - {id: wang-wu, second: zhang-san, en: Wang Wu, zh: 王五}
      - {id: zhang-san, second: wang-wu, en: Zhang San, zh: 张三}
    label:
      en: First to arrive
      zh: 先到的人
  key: [kubernetes.io/hostname, building]
nodes:
  room-1: {labels: {building: east}}
  room-2: {labels: {building: east}}
  room-3: {labels: {building: west}}
pods:
  li-si: {node: room-2, cpu: 1, memory: 2Gi}
  xiao-hong: {node: room-3, cpu: 2, memory: 4Gi}
  wang-wu: {node: room-1}  # if first=wang-wu
pod: zhang-san
spec: |
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels:
            app: wang-wu
        topologyKey: $key
after:
  - pods: {wang-wu: {}}  # if first=zhang-san
about: $first.second
domains: $key
show: [filters, labels]
captions:
  - when: {first: wang-wu, key: building}
    say:
      en: Wang Wu's whole building is ruled out.
      zh: 王五所在的整栋楼都被划掉了。
    proof: {could_use: zhang-san, on: room-3}
  - when: {first: wang-wu}
    say:
      en: Only Wang Wu's room is ruled out.
      zh: 只有王五那间教室被划掉了。
    proof: {could_use: zhang-san, not_on: room-1}
  - when: {key: building}
    say:
      en: Wang Wu has no rule, but Zhang San's rule keeps him out of the whole building.
      zh: 王五没有规则，却被张三的规则挡在了整栋楼外面。
    proof: {could_use: wang-wu, on: room-3}
  - say:
      en: Wang Wu has no rule, but Zhang San's rule keeps him out of `room-1`.
      zh: 王五没有规则，却被张三的规则挡在了 `room-1` 外面。
    proof: {could_use: wang-wu, not_on: room-1}
