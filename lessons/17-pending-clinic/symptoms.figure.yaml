format: 1
prompt:
  en: Zhang San is meant for `room-1`. Pick a cause, and find the event in the table.
  zh: 张三本来该去 `room-1`。选一种病因，到表里找找他的事件。
controls:
  cause:
    pick: [A, B, C, D]
    label: {en: Cause, zh: 病因}
nodes:
  room-1: {labels: {subject: art}}
pods:
  xiao-gang:
    node: room-1
    cpu: 2
    spec:  # if cause=D
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - {labelSelector: {matchLabels: {app: zhang-san}}, topologyKey: kubernetes.io/hostname}
pod: zhang-san
spec: |
  containers:
  - name: student
    image: nginx
    resources:  # if cause=B
      requests:
        cpu: 3
  nodeSelector:  # if cause=A
    subject: arts
  affinity:  # if cause=C
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - topologyKey: kubernetes.io/hostname
        labelSelector:
          matchLabels:
            app: xiao-hong
show: event
captions:
  - when: {cause: A}
    say: {en: "Compare the labels: he selects `arts`, and the sign says `art`.", zh: 对一对标签：他选的是 `arts`，门牌上写的是 `art`。}
    proof: {pending: zhang-san, because: NodeAffinity}
  - when: {cause: B}
    say: {en: "Add up the requests: he needs 3 CPUs, and 2 are free.", zh: 算一算请求：他要 3 个 CPU，教室只剩 2 个。}
    proof: {pending: zhang-san, because: NodeResourcesFit}
  - when: {cause: C}
    say: {en: "Read his own rules: he must sit with Xiao Hong, who is not here.", zh: 读他自己的规则：他必须和小红同班，可小红不在。}
    proof: {pending: zhang-san, because: InterPodAffinity}
  - say:
      en: His form has no rules. "Existing pods" points to Xiao Gang, whose anti-affinity keeps him out.
      zh: 他的报名表上什么规则都没有。existing pods 指的是小刚，是小刚的反亲和性把他挡在了外面。
    proof: {pending: zhang-san, because: InterPodAffinity}
