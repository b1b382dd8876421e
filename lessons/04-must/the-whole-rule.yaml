format: 1
type: yaml
title: {en: Write the whole rule, zh: 把整条规则写出来}
text:
  en: |
    The file is empty. Write a pod called `xiao-hong`, with the image `nginx`. She **must** have a room whose `teacher`
    is `$first` or `$second`.

    You need not remember the long words. `kubectl explain pod.spec.affinity.nodeAffinity --recursive` lists them, and
    shows what goes inside what. There, `[]` marks a list, whose items start with a dash.
  zh: |
    文件是空的。写一个名叫 `xiao-hong` 的 Pod，镜像用 `nginx`。她**必须**去 `teacher` 是 `$first` 或 `$second` 的教室。

    长单词不用背：`kubectl explain pod.spec.affinity.nodeAffinity --recursive` 会把它们列出来，谁在谁里面也一目了然。带 `[]` 的是列表，每一项要以短横线开头。

variants:
  first, second, third: [wang, zhao, li]

nodes:
  room-1: {labels: {teacher: $third}}
  room-2: {labels: {teacher: $first}}
  room-3: {labels: {teacher: $second}}

files:
  xiao-hong.yaml: ""
may: [node-affinity, node-selector]

goals:
  - say:
      en: "`xiao-hong` runs `nginx`. She could use the room of either teacher, and no other room."
      zh: "`xiao-hong` 运行 `nginx`。这两位老师的教室她都能用，别的教室都不能。"
    runs: xiao-hong
    image: nginx
    on: [room-2, room-3]
    cases:
      - before: [{nodes: {annexe: {labels: {teacher: chen}}, hall: {}}}]
        could_use: xiao-hong
        on: [room-2, room-3]

hints:
  - en: Start with `kubectl run xiao-hong --image=nginx --dry-run=client -o yaml > xiao-hong.yaml`.
    zh: 先执行 `kubectl run xiao-hong --image=nginx --dry-run=client -o yaml > xiao-hong.yaml`。
  - en: |
      This goes inside `spec`. Finish it with one expression that has two values.

      ```yaml
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
      ```
    zh: |
      把下面几行写进 `spec`，再补上一个带两个值的表达式。

      ```yaml
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
      ```

solution:
  files:
    xiao-hong.yaml: |
      apiVersion: v1
      kind: Pod
      metadata:
        name: xiao-hong
      spec:
        containers:
          - name: xiao-hong
            image: nginx
        affinity:
          nodeAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              nodeSelectorTerms:
                - matchExpressions:
                    - key: teacher
                      operator: In
                      values:
                        - $first
                        - $second
mistakes:
  both-at-once:
    answer:
      from: solution
      replace:
        "    - $second": "- {key: teacher, operator: In, values: [$second]}"
    say:
      en: Two expressions in one term must both hold, and a door has only one `teacher`. Put both names in one list of `values`.
      zh: 同一项里的两个表达式要同时满足，可一扇门上只有一个 `teacher`。把两个名字写进同一个 `values` 列表。
why:
  en: One `In` with two values says "either teacher". Two terms with one value each would mean the same.
  zh: 一个 `In` 带两个值，就是“哪位都行”。写成两项条件、每项一个值，意思也一样。
