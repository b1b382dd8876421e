format: 1
prompt:
  en: Each patient is meant for `room-1`. Pick one, and find the event in the table.
  zh: 每位病人本来都该去 `room-1`。选一位，到表里找找他的事件。
controls:
  patient:
    pick: [zhang-san, li-si, wang-wu, xiao-hua]
    label: {en: Patient, zh: 病人}
nodes:
  room-1: {labels: {subject: art}}
pods:
  xiao-gang:
    node: room-1
    cpu: 2
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - {labelSelector: {matchLabels: {app: xiao-hua}}, topologyKey: kubernetes.io/hostname}
pod: $patient
spec: |
  containers:
  - name: student
    image: nginx
    resources:  # if patient=li-si
      requests:
        cpu: 3
  nodeSelector:  # if patient=zhang-san
    subject: arts
  affinity:  # if patient=wang-wu
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - topologyKey: kubernetes.io/hostname
        labelSelector:
          matchLabels:
            app: xiao-hong
show: event
captions:
  - when: {patient: zhang-san}
    say: {en: "Compare the labels: he selects `arts`, and the sign says `art`.", zh: 对一对标签：他选的是 `arts`，门牌上写的是 `art`。}
    proof: {pending: zhang-san, because: NodeAffinity}
  - when: {patient: li-si}
    say: {en: "Add up the requests: he needs 3 CPUs, and 2 are free.", zh: 算一算请求：他要 3 个 CPU，教室只剩 2 个。}
    proof: {pending: li-si, because: NodeResourcesFit}
  - when: {patient: wang-wu}
    say: {en: "Read his own rules: he must sit with Xiao Hong, who is not here.", zh: 读他自己的规则：他必须和小红同班，可小红不在。}
    proof: {pending: wang-wu, because: InterPodAffinity}
  - say:
      en: Xiao Hua's form has no rules. "Existing pods" points to Xiao Gang, whose anti-affinity keeps Xiao Hua out.
      zh: 小华的报名表上什么规则都没有。existing pods 指的是小刚，是他的反亲和性把小华挡在了外面。
    proof: {pending: xiao-hua, because: InterPodAffinity}
