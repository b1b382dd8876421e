format: 1
type: yaml
title:
  en: One nurse in each building
  zh: 每栋楼一名护士
text:
  en: |
    Write the whole manifest. Make a Deployment named `nurses`, with **2** replicas of the image `nginx`. Its pods have
    the label `app=nurses`.

    Two nurses must **never** be in the same `building`.
  zh: |
    这次整份清单都由你来写：一个名叫 `nurses` 的 Deployment，**2** 个副本，镜像是 `nginx`，Pod 带有标签 `app=nurses`。

    两名护士**绝不能**在同一栋楼（`building`）。

variants:
  big, small: [east, west]

nodes:
  room-1: {labels: {building: $big}}
  room-2: {labels: {building: $big}}
  room-3: {labels: {building: $small}}
pods:
  li-si: {node: room-3, cpu: 2, memory: 4Gi}

files:
  nurses.yaml: ""
may: [pod-affinity]

goals:
  - say:
      en: Two nurses labelled `app=nurses` run `nginx`, in different buildings. They avoid nobody else.
      zh: 两名带 `app=nurses` 标签的护士都在运行 `nginx`，分在两栋楼。她们不避开别的人。
    apart: nurses
    by: building
    also: [{runs: nurses, count: 2, image: nginx}, {runs: app=nurses}, {pending: nurses, count: 0}]
    cases:
      - before:
          - nodes:
              hall: {labels: {building: north}}
              tower: {labels: {building: south}}
          - pods:
              visitor: {node: hall}
        could_use: nurses
  - say:
      en: If `room-3` is closed, one nurse runs and the other waits.
      zh: "`room-3` 关门时，一名护士在岗，另一名等着。"
    before: [kubectl cordon room-3]
    runs: nurses
    count: 1
    also: [{pending: nurses, count: 1}]

hints:
  - en: |
      For a start, run `kubectl create deployment nurses --image=nginx --replicas=2 --dry-run=client -o yaml >
      nurses.yaml` in the terminal.
    zh: 先在终端里运行 `kubectl create deployment nurses --image=nginx --replicas=2 --dry-run=client -o yaml > nurses.yaml`，得到一份底稿。
  - en: A Deployment has two fields called `spec`. `affinity` goes in the inner one, level with `containers`.
    zh: Deployment 里有两个 `spec`。`affinity` 要写在里面那个，和 `containers` 对齐。
  - en: Write a required `podAntiAffinity` term that selects `app=nurses`, with the `topologyKey` `building`.
    zh: 写一项硬性的 `podAntiAffinity` 条件：选择 `app=nurses`，`topologyKey` 是 `building`。

solution:
  files:
    nurses.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: nurses
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: nurses
        template:
          metadata:
            labels:
              app: nurses
          spec:
            containers:
              - name: nurse
                image: nginx
            affinity:
              podAntiAffinity:
                requiredDuringSchedulingIgnoredDuringExecution:
                  - labelSelector:
                      matchLabels:
                        app: nurses
                    topologyKey: building
mistakes:
  by-room:
    answer: {from: solution, replace: {"topologyKey: building": "topologyKey: kubernetes.io/hostname"}}
    say:
      en: They are in different rooms, but those rooms are in one building. Use a wider domain.
      zh: 两人是不在一间教室了，可还在同一栋楼。换一个大一点的拓扑域。
why:
  en: With `topology.kubernetes.io/zone` as the key, the same manifest keeps a real service running when a zone fails.
  zh: 把键换成 `topology.kubernetes.io/zone`，同样的清单就能让真实的服务在一个可用区出故障时继续运行。
