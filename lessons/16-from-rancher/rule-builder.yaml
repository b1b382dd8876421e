format: 1
type: yaml
title:
  en: Rules from a menu
  zh: 从菜单里选规则
text:
  en: |
    Rancher 2.0 let you pick rules from menus, and wrote the YAML for you. Open the **Rule builder** tab, which works the
    same way, and give `web` these two Cattle rules:

    ```yaml
    host_label: disk=ssd
    host_label_soft_ne: rack=$bad
    ```

    Read the YAML that it writes. You may also write it yourself.
  zh: |
    在 Rancher 2.0 里，从菜单里选好规则就能生成 YAML。打开**规则生成器**标签页，它的用法也一样。请给 `web` 加上这两条 Cattle 规则：

    ```yaml
    host_label: disk=ssd
    host_label_soft_ne: rack=$bad
    ```

    读一读它生成的 YAML。当然，你也可以自己写。

variants:
  bad, good: [a, b]
  best, second, slow: [host-2, host-1, host-3]

nodes:
  $best: {labels: {disk: ssd, rack: $good}}
  $second: {labels: {disk: ssd, rack: $bad}}
  $slow: {labels: {disk: hdd, rack: $good}}
pods:
  db: {node: $best, cpu: 1, memory: 2Gi}

files:
  web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      replicas: 1
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
            - name: app
              image: nginx
          # ...
may: [node-selector, node-affinity]

goals:
  - say:
      en: "`web` runs on the SSD host outside rack `$bad`."
      zh: "`web` 运行在机架 `$bad` 之外的那台 SSD 主机上。"
    runs: web
    on: $best
  - say:
      en: If that host is closed, it takes the other SSD host.
      zh: 那台主机封锁时，它退而选另一台 SSD 主机。
    before: [kubectl cordon $best]
    runs: web
    on: $second
  - say:
      en: "It prefers any SSD host outside rack `$bad`: one in a new rack `c`, or in no rack."
      zh: 只要不在机架 `$bad` 上，哪台 SSD 主机它都更喜欢：在新机架 `c` 上的，或者不在任何机架上的。
    before: [kubectl label node $best rack=c --overwrite]
    runs: web
    on: $best
    cases:
      - before:
          - nodes:
              host-4: {labels: {disk: ssd}}
              host-5: {labels: {disk: nvme, rack: $good}}
              host-6: {labels: {rack: $good}}
        prefers: web
        order: rack!=$bad
  - say:
      en: "If both SSD hosts are closed, it waits: it can use any SSD host, and no other."
      zh: 两台 SSD 主机都关闭时它就等着：SSD 主机它都能用，别的都不行。
    before: [kubectl cordon $best, kubectl cordon $second]
    pending: web
    cases:
      - before:
          - nodes:
              host-4: {labels: {disk: ssd}}
              host-5: {labels: {disk: nvme, rack: $good}}
              host-6: {labels: {rack: $good}}
        could_use: web
        on: disk=ssd
        also: [{selects: web, on: disk=ssd}]
hints:
  - en: The first rule is a *must*. The second is a *would like*, with `NotIn`. Any weight will do.
    zh: 第一条是“必须”；第二条是“最好”，用 `NotIn`，权重随意。

solution:
  fill: |
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
            - matchExpressions:
                - key: disk
                  operator: In
                  values:
                    - ssd
        preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            preference:
              matchExpressions:
                - key: rack
                  operator: NotIn
                  values:
                    - $bad
also_right:
  - fill: |
      nodeSelector: {disk: ssd}
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - {weight: 1, preference: {matchExpressions: [{key: rack, operator: NotIn, values: [$bad]}]}}
mistakes:
  both-hard:
    answer: {fill: "nodeSelector: {disk: ssd, rack: $good}"}
    say:
      en: Rack `$bad` is now forbidden. The old rule was `soft`, and only avoided it when it could.
      zh: 现在机架 `$bad` 成了禁区。旧规则带 `soft`，只是能避则避。
  no-dislike:
    answer: {from: solution, replace: {NotIn: In}}
    say:
      en: The disk is right, but nothing steers it away from rack `$bad`. `_ne` means `NotIn`.
      zh: 磁盘对了，可没有什么让它避开机架 `$bad`。`_ne` 对应 `NotIn`。
why:
  en: |
    The rule builder writes ordinary node affinity, and nothing more. One difference remains. Cattle kept a soft rule whenever
    any host met it; here it is a score, and other scores can outweigh it.
  zh: 规则生成器写出来的就是普通的节点亲和性，没有别的玄机。不过有一点不同：只要有主机满足，Cattle 就一定遵守软规则；在这里它只是一项打分，可能被别的打分压过。
