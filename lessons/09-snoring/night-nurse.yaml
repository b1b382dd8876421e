format: 1
type: yaml
title:
  en: The night nurse
  zh: 夜班护士
text:
  en: |
    Write the whole manifest. Make a Pod named `nurse`, with one container that runs the image `nginx`.

    She must sleep in the sick room, and nowhere else. Find its label and its taint on the board.
  zh: |
    这次整份清单都由你来写：一个名叫 `nurse` 的 Pod，里面有一个容器，镜像是 `nginx`。

    她必须住在隔离室，别处都不行。隔离室的标签和污点，看板上都有。

variants:
  sick, other: [dorm-2, dorm-1]
  illness: [flu, measles]

nodes:
  $sick: {labels: {use: sick-room}, taints: illness=$illness:NoSchedule}
  $other: {}
pods:
  li-si: {node: $sick, cpu: 1, memory: 2Gi}

files:
  nurse.yaml: ""
may: [tolerations, node-selector, node-affinity]

goals:
  - say:
      en: The nurse runs `nginx`, and sleeps in the sick room.
      zh: 护士运行 `nginx`，住在隔离室。
    runs: nurse
    image: nginx
    on: $sick
  - say:
      en: If it is closed, she waits. She takes no other kind of room, and no sick room that leaks.
      zh: 隔离室关门时，她等着：不去别种用途的房间，也不去漏雨的隔离室。
    before:
      - kubectl cordon $sick
      - nodes:
          annexe: {labels: {use: store-room}}
          attic: {labels: {use: sick-room}, taints: leaks=badly:NoSchedule}
    pending: nurse

hints:
  - en: For a start, run `kubectl run nurse --image=nginx --dry-run=client -o yaml > nurse.yaml` in the terminal.
    zh: 先在终端里运行 `kubectl run nurse --image=nginx --dry-run=client -o yaml > nurse.yaml`，得到一份底稿。
  - en: |
      Add two fields to `spec`. `tolerations` must match the taint, and `nodeSelector` must match the label. Here their
      keys differ.
    zh: 在 `spec` 里加两个字段：`tolerations` 要对上污点，`nodeSelector` 要对上标签。这一次，两者的键不一样。

solution:
  files:
    nurse.yaml: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: nurse
      spec:
        containers:
          - name: nurse
            image: nginx
        nodeSelector:
          use: sick-room
        tolerations:
          - key: illness
            operator: Exists
            effect: NoSchedule
also_right:
  - {from: solution, replace: {"\n      effect: NoSchedule": ""}}
  - {from: solution, replace: {"operator: Exists": "value: $illness"}}
mistakes:
  selects-the-taint:
    answer: {from: solution, replace: {"use: sick-room": "illness: $illness"}}
    say:
      en: A `nodeSelector` reads labels, and `illness` is a taint. Select the label on the door.
      zh: "`nodeSelector` 看的是标签，而 `illness` 是污点。要选门牌上的标签。"
why:
  en: |
    The toleration matches the taint, and the selector matches the label. A pod for a real GPU node needs the same pair.
  zh: 容忍度对上污点，选择器对上标签。要上真实的 GPU 节点，Pod 需要的也是这一对。
