format: 1
type: yaml
title: {en: But she is right there!, zh: 她明明就在那儿！}
text:
  en: |
    Wang Wu can see Xiao Hong through the window, yet he is told that there is no such student. He is in the namespace
    `default`, and she has moved up to `$year`.

    Fix his form, and leave him in his own year.
  zh: |
    王五隔着窗户都看见小红了，排座员却说查无此人。他在命名空间 `default`，而小红已经升到了 `$year`。

    把王五的表改对，别给他换年级。

variants:
  hers, other: [room-2, room-1]
  year: [year-3, year-4, year-5]

nodes:
  $hers: {}
  $other: {}
cluster: |
  apiVersion: v1
  kind: Namespace
  metadata: {name: $year}
pods:
  xiao-hong: {namespace: $year, node: $hers, cpu: 2, memory: 4Gi}
  li-si: {namespace: $year, node: $other}

files:
  wang-wu.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: wang-wu
    spec:
      containers:
        - name: student
          image: nginx
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: xiao-hong
              topologyKey: kubernetes.io/hostname
may: [pod-affinity]

goals:
  - say: {en: Wang Wu sits in her room., zh: 王五坐进她的教室。}
    runs: wang-wu
    on: $hers
  - say:
      en: If her room is closed, he waits, whoever sits in the other rooms.
      zh: 她的教室关门时，不管别的教室里坐着谁，他都等着。
    before:
      - kubectl cordon $hers
      - nodes: {annexe: {}, hall: {}}
        pods: {visitor: {namespace: $year, node: hall}}
    pending: wang-wu

hints:
  - en: |
      His selector is right, but it is looking in the wrong namespace. Add a line to the term, level with `topologyKey`.
    zh: 选择器没写错，只是找错了命名空间。在这项条件里加一行，和 `topologyKey` 对齐。
  - en: The field is `namespaces`, and it takes a list.
    zh: 字段名是 `namespaces`，值是一个列表。

solution:
  replace: {"topologyKey:": "namespaces:\n            - $year\n          topologyKey:"}
also_right:
  - replace: {"topologyKey:": "namespaceSelector: {}\n          topologyKey:"}
mistakes:
  not-a-list:
    answer: {replace: {"topologyKey:": "namespace: $year\n          topologyKey:"}}
    say:
      en: The field is `namespaces`, with an s, and its value is a list.
      zh: 字段名是 `namespaces`，末尾有个 s；它的值是一个列表。
why:
  en: Pods of all namespaces share the nodes, but a term sees only its own namespace until you tell it otherwise.
  zh: 各个命名空间的 Pod 共用节点，可只要你不特别说明，一项条件就只看得见自己的命名空间。
