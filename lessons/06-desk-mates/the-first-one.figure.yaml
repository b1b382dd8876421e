format: 1
prompt:
  en: The school is empty. Change Li Si's own label.
  zh: 学校里还没有人。改一改李四自己的标签。
controls:
  own: [trio, solo]
nodes:
  room-1: {}
  room-2: {}
files:
  li-si.yaml: |
    apiVersion: v1  # hide
    kind: Pod  # hide
    metadata:
      name: li-si
      labels:
        app: $own
    spec:
      containers: [{name: student, image: nginx}]  # hide
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels:
                app: trio
            topologyKey: kubernetes.io/hostname
show: labels
captions:
  - when: {own: trio}
    say:
      en: He matches his own selector, so he may take either room.
      zh: 他自己就符合选择器，两间教室都可以坐。
    proof: [{could_use: li-si}, {runs: li-si}]
  - say:
      en: He is not in the trio, and no member is here. He waits.
      zh: 他不是三重奏的成员，成员又都没来，只能等。
    proof: {pending: li-si, because: InterPodAffinity}
