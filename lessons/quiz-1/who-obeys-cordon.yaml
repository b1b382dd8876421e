format: 1
type: multiple
title: {en: Past the cordon, zh: 谁能越过封锁}
text:
  en: |
    `node-a` is cordoned, and `node-b` is open. Both have plenty of space. Four new pods each mention `node-a` in a
    different way. Tick every pod that **runs**, on either node.
  zh: "`node-a` 已封锁，`node-b` 正常，两者都很空。四个新 Pod 用不同的方式提到了 `node-a`。哪些能**运行起来**（在哪个节点都算）？全部勾选。"

nodes:
  node-a: {cordoned: true}
  node-b: {}
proof:
  - after:
      - pods:
          named: {node: node-a}
          selects: {spec: {nodeSelector: {kubernetes.io/hostname: node-a}}}
          requires:
            spec:
              affinity:
                nodeAffinity:
                  requiredDuringSchedulingIgnoredDuringExecution:
                    nodeSelectorTerms:
                      - matchExpressions:
                          - key: kubernetes.io/hostname
                            operator: In
                            values:
                              - node-a
          prefers:
            spec:
              affinity:
                nodeAffinity:
                  preferredDuringSchedulingIgnoredDuringExecution:
                    - weight: 100
                      preference:
                        matchExpressions:
                          - key: kubernetes.io/hostname
                            operator: In
                            values:
                              - node-a
    runs: [named, prefers]
    also: [{pending: [selects, requires]}]

options:
  - right: {en: "The one with `nodeName: node-a`", zh: "写了 `nodeName: node-a` 的"}
  - right: {en: The one that prefers that hostname, zh: 用软性亲和性偏好这个主机名的}
  - wrong: {en: The one with that hostname in `nodeSelector`, zh: 在 `nodeSelector` 里写了这个主机名的}
    why:
      en: A selector goes through the scheduler, which respects the cordon.
      zh: 选择器要经过调度器，而调度器会遵守封锁。
  - wrong: {en: The one that requires that hostname, zh: 用硬性亲和性要求这个主机名的}
    why:
      en: Its only node is filtered out, so it is Pending.
      zh: 它唯一能去的节点被过滤掉了，只能 Pending。
why:
  en: "`nodeName` skips the cordon, and the preference settles for `node-b`. The two hard rules wait."
  zh: "`nodeName` 绕过了封锁，软性偏好退而选了 `node-b`，两条硬性规则只能等。"
