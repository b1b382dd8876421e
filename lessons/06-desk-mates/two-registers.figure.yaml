format: 1
prompt:
  en: Xiao Hong is in `year-2`, and Wang Wu is in `default`. Switch the list on.
  zh: 小红在 `year-2`，王五在 `default`。把列表打开试试。
controls:
  listed: {switch: off}
  year: [year-2, default]
nodes:
  room-1: {}
  room-2: {}
cluster: |
  apiVersion: v1
  kind: Namespace
  metadata: {name: year-2}
pods:
  xiao-hong: {namespace: year-2, node: room-2}
pod: wang-wu
spec: |
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - labelSelector:
          matchLabels:
            app: xiao-hong
        namespaces:  # if listed
        - $year  # if listed
        topologyKey: kubernetes.io/hostname
show: labels
captions:
  - when: {listed: on, year: year-2}
    say:
      en: The term looks in `year-2`, and finds her.
      zh: 这项条件去 `year-2` 里找，找到了她。
    proof: {runs: wang-wu, on: room-2}
  - say:
      en: The term looks only in `default`. She is not there, so he waits.
      zh: 这项条件只在 `default` 里找。她不在那儿，他只能等。
    proof: {pending: wang-wu, because: InterPodAffinity}
