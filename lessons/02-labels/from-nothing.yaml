format: 1
type: yaml
title: {en: Start from an empty file, zh: 从空文件写起}
text:
  en: |
    Write a whole manifest. The pod is called `wang-wu`, runs the image `nginx`, and needs a room with the label
    `music=$music`.

    Type it yourself, or start with this command in the terminal:

    `kubectl run wang-wu --image=nginx --dry-run=client -o yaml > wang-wu.yaml`
  zh: |
    写一份完整的清单：Pod 名叫 `wang-wu`，运行 `nginx` 镜像，要去带有 `music=$music` 标签的教室。

    可以自己敲，也可以先在终端里执行这条命令：

    `kubectl run wang-wu --image=nginx --dry-run=client -o yaml > wang-wu.yaml`

variants:
  right, other: [room-2, room-1]
  music, wrong: [drums, piano, violin]

nodes:
  $right: {labels: {music: $music}}
  $other: {labels: {music: $wrong}}

files:
  wang-wu.yaml: ""
may: [node-selector, node-affinity]

goals:
  - say:
      en: "`wang-wu` runs `nginx`, and could use only the rooms with `music=$music`."
      zh: "`wang-wu` 运行 `nginx`，而且只能用带有 `music=$music` 的教室。"
    runs: wang-wu
    image: nginx
    on: $right
    cases:
      - before: [{nodes: {annexe: {labels: {music: $music}}, studio: {labels: {music: flute}}, hall: {}}}]
        could_use: wang-wu
        on: music=$music
        also: [{selects: wang-wu, on: music=$music}]

hints:
  - en: A pod needs `apiVersion`, `kind`, `metadata` with a `name`, and `spec` with `containers`. The command writes them all.
    zh: Pod 要有 `apiVersion`、`kind`、带 `name` 的 `metadata`，以及带 `containers` 的 `spec`。那条命令会把它们都写好。
  - en: Add `nodeSelector` inside `spec`, lined up with `containers`.
    zh: 在 `spec` 里加上 `nodeSelector`，和 `containers` 对齐。

solution:
  files:
    wang-wu.yaml: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: wang-wu
      spec:
        containers:
          - name: wang-wu
            image: nginx
        nodeSelector:
          music: $music
mistakes:
  no-rule:
    answer: {from: solution, replace: {"  nodeSelector:\n    music: $music\n": ""}}
    say:
      en: That is a good pod, but it will take any room. Now add a `nodeSelector` to its `spec`.
      zh: Pod 写对了，只是哪间教室它都肯去。再往 `spec` 里加一个 `nodeSelector`。
why:
  en: "This is how manifests are written at work: let `kubectl` make the start, then add the rule that you need."
  zh: 实际工作中的清单就是这样写出来的：先让 `kubectl` 起草，再补上自己要的规则。
