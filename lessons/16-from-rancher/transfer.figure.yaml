format: 1
prompt:
  en: Pick a Cattle rule, and read its translation. Then close the SSD host.
  zh: 选一条 Cattle 规则，读读它的译文。再把 SSD 主机封锁试试。
controls:
  rule:
    pick: [host_label, host_label_ne, host_label_soft, host_label_soft_ne]
    label:
      en: The rule for `disk=ssd`
      zh: 针对 `disk=ssd` 的规则
  closed: {switch: off}
nodes:
  host-1: {labels: {disk: ssd}}
  host-2: {labels: {disk: hdd}}
before:
  - kubectl cordon host-1  # if closed
pod: web
spec: |
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:  # if rule=host_label
        nodeSelectorTerms:
        - matchExpressions:
          - key: disk
            operator: In
            values:
            - ssd
      requiredDuringSchedulingIgnoredDuringExecution:  # if rule=host_label_ne
        nodeSelectorTerms:
        - matchExpressions:
          - key: disk
            operator: NotIn
            values:
            - ssd
      preferredDuringSchedulingIgnoredDuringExecution:  # if rule=host_label_soft
      - weight: 100
        preference:
          matchExpressions:
          - key: disk
            operator: In
            values:
            - ssd
      preferredDuringSchedulingIgnoredDuringExecution:  # if rule=host_label_soft_ne
      - weight: 100
        preference:
          matchExpressions:
          - key: disk
            operator: NotIn
            values:
            - ssd
about: web
captions:
  - when: {rule: host_label, closed: on}
    say:
      en: It must have an SSD, and that host is closed. It waits.
      zh: 它非要 SSD 不可，那台主机却封锁了，只能等。
    proof: {pending: web}
  - when: {rule: host_label_soft, closed: on}
    say:
      en: It would like an SSD, but takes the other host when it has to.
      zh: 它想要 SSD，实在没有，另一台也行。
    proof: {runs: web, on: host-2}
  - when: {rule: [host_label, host_label_soft]}
    say:
      en: Without `_ne`, the operator is `In`. It goes to the SSD host.
      zh: 不带 `_ne`，操作符就是 `In`。它去了 SSD 主机。
    proof: {runs: web, on: host-1}
  - say:
      en: With `_ne`, the operator is `NotIn`. It keeps away from the SSD host.
      zh: 带上 `_ne`，操作符就是 `NotIn`。它避开了 SSD 主机。
    proof: {runs: web, on: host-2}
