format: 1
type: yaml
title:
  en: Either friend will do
  zh: 哪个朋友都行
text:
  en: |
    Write the whole manifest. Make a Pod named `zhang-san`, with one container that runs the image `nginx`.

    He **must** share a room with Xiao Hong (`app=xiao-hong`) **or** with Li Si (`app=li-si`). The key for a room is
    `kubernetes.io/hostname`.
  zh: |
    这次整份清单都由你来写：一个名叫 `zhang-san` 的 Pod，里面有一个容器，镜像是 `nginx`。

    他**必须**和小红（`app=xiao-hong`）**或者**李四（`app=li-si`）在同一间教室。表示教室的键是 `kubernetes.io/hostname`。

variants:
  hers, his, other: [room-2, room-3, room-1]

nodes:
  $hers: {}
  $his: {}
  $other: {}
pods:
  xiao-hong: {node: $hers, cpu: 2, memory: 4Gi}
  li-si: {node: $his, cpu: 1, memory: 2Gi}
  wang-wu: {node: $other}

files:
  zhang-san.yaml: ""
may: [pod-affinity]

goals:
  - say:
      en: He runs `nginx`, and sits with a friend. Both friends' rooms pass the filter, and no other room does.
      zh: 他运行 `nginx`，和朋友坐在一起。两位朋友的教室都能通过过滤，别的教室都不能。
    runs: zhang-san
    image: nginx
    on: [$hers, $his]
    cases:
      - before:
          - nodes: {annexe: {}, hall: {}}
          - pods:
              visitor: {node: hall}
              xiao-ming: {node: $hers, labels: {app: wang-wu}}
        could_use: zhang-san
        on: [$hers, $his]
  - say:
      en: If both friends stay at home, he waits.
      zh: 两位朋友都没来时，他等着。
    before: [kubectl delete pod xiao-hong li-si]
    pending: zhang-san

hints:
  - en: |
      For a start, run `kubectl run zhang-san --image=nginx --dry-run=client -o yaml > zhang-san.yaml` in the terminal.
    zh: 先在终端里运行 `kubectl run zhang-san --image=nginx --dry-run=client -o yaml > zhang-san.yaml`，得到一份底稿。
  - en: |
      Under `spec`, write `affinity`, then `podAffinity`, then `requiredDuringSchedulingIgnoredDuringExecution`, each
      two spaces further in.
    zh: 在 `spec` 下面依次写 `affinity`、`podAffinity`、`requiredDuringSchedulingIgnoredDuringExecution`，每层多缩进两个空格。
  - en: Use one term. Its `labelSelector` has `matchExpressions`, with the operator `In` and two values.
    zh: 只写一项条件。它的 `labelSelector` 用 `matchExpressions`，操作符是 `In`，带两个值。

solution:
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
                  matchExpressions:
                    - key: app
                      operator: In
                      values:
                        - xiao-hong
                        - li-si
                topologyKey: kubernetes.io/hostname
mistakes:
  two-terms:
    answer:
      from: solution
      replace:
        "\n                  - li-si": "\n          topologyKey: kubernetes.io/hostname\n        - labelSelector:\n            matchLabels:\n              app: li-si"
    say:
      en: Two terms mean "and", and no pod is both Xiao Hong and Li Si. Put both values in one term.
      zh: 两项条件是“并且”，而没有哪个 Pod 既是小红又是李四。把两个值写进同一项条件。
why:
  en: One term with `In` accepts either friend. Two terms would ask for one pod that is both.
  zh: 一项条件加上 `In`，哪个朋友都算数。写成两项，就成了要找一个“既是她又是他”的 Pod。
