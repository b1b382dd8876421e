format: 1
type: predict
title: {en: "The door, or the student?", zh: 认门，还是认人？}
text:
  en: |
    Xiao Hong has the label `app=xiao-hong`. For a joke, someone has hung the same label on the door of `$joke`. Where
    does Zhang San sit?
  zh: 小红带着标签 `app=xiao-hong`。有人恶作剧，在 `$joke` 的门上也挂了一个一模一样的标签。张三会坐哪儿？

variants:
  hers, joke, other: [room-2, room-1, room-3]

nodes:
  $hers: {}
  $joke: {labels: {app: xiao-hong}}
  $other: {}
pods:
  xiao-hong: {node: $hers, cpu: 2, memory: 4Gi}
  li-si: {node: $other}

files:
  zhang-san.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: zhang-san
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

pod: zhang-san
expect: $hers
mistakes:
  $joke:
    en: "*Node* affinity would read that sign. This is *pod* affinity: whose labels does it read?"
    zh: 换成**节点**亲和性，才会看这块门牌。可这是 **Pod** 亲和性，它看的是谁的标签？

hints:
  - en: "`labelSelector` looks for pods. Then he goes to a room that holds one."
    zh: "`labelSelector` 找的是 Pod。找到以后，他就去那个 Pod 所在的教室。"
why:
  en: |
    The selector finds the pod `xiao-hong`, and only her room passes the filter, which is called `InterPodAffinity`. The
    sign on the door plays no part.
  zh: 选择器找到了 `xiao-hong` 这个 Pod，于是只有她的教室能通过这道名叫 `InterPodAffinity` 的过滤。门牌在这里不起作用。
