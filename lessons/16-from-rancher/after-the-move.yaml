format: 1
type: choice
title:
  en: It applied without an error
  zh: 一个错都没报
text:
  en: |
    `logs` was a global service, kept to SSD hosts. A general-purpose converter gave this manifest, which applies
    cleanly. What runs?
  zh: "`logs` 原来是个全局服务，只跑在 SSD 主机上。一个通用的转换工具给出了下面的清单，应用时一个错都没报。实际会跑成什么样？"

nodes:
  host-1: {labels: {disk: ssd}}
  host-2: {labels: {disk: ssd}}
  host-3: {labels: {disk: hdd}}

files:
  logs.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: logs
      annotations:
        io.rancher.scheduler.global: "true"
    spec:
      selector:
        matchLabels:
          app: logs
      template:
        metadata:
          labels:
            app: logs
        spec:
          containers:
            - name: logs
              image: fluentd
proof:
  - {runs: logs, count: 1}
  - {before: [kubectl cordon host-1, kubectl cordon host-2], runs: logs, on: host-3}

options:
  - right:
      en: One pod, on any of the three hosts
      zh: 一个 Pod，三台主机都有可能
  - wrong:
      en: One pod, on one of the SSD hosts
      zh: 一个 Pod，在某台 SSD 主机上
    why:
      en: Look for the disk rule in the manifest. It did not survive.
      zh: 在清单里找找那条磁盘规则，它已经丢了。
  - wrong:
      en: One pod on each of the SSD hosts
      zh: 每台 SSD 主机上各一个 Pod
    why:
      en: That was the old behaviour. It needs a DaemonSet with a node selector.
      zh: 那是原来的效果，得用带节点选择器的 DaemonSet 才行。
  - wrong:
      en: One pod on each of the three hosts
      zh: 三台主机上各一个 Pod
    why:
      en: The word `global` is only in an annotation, which the scheduler does not read.
      zh: "`global` 只出现在注解里，而调度器不读注解。"
hints:
  - en: Ignore what it used to be. What `kind` is it, and what rules are in its `spec`?
    zh: 别管它原来是什么。它的 `kind` 是什么？`spec` 里有哪些规则？
why:
  en: |
    It is a Deployment with the default of one replica, and no rules. "It applied" says only that the YAML is valid.
    After any conversion, check where the pods go.
  zh: 这是一个没有任何规则的 Deployment，副本数取默认值 1。“应用成功”只说明 YAML 合法。每次转换之后，都要核对 Pod 去了哪里。
