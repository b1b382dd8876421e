format: 1
type: yaml
title: {en: Copied from the web, zh: 从网上抄来的表}
text:
  en: |
    Zhang San lost his form, and copied a new one from a blog. The front desk hands it straight back: he is not even
    in the corridor.

    There are two mistakes. Fix them, and keep his rule.
  zh: |
    张三弄丢了报名表，从一篇博客上抄了一份。前台看了一眼就退了回来，他连走廊都没进去。

    表里有两处错。把它们改掉，规则要保留。

variants:
  hers, other: [room-1, room-2]

nodes:
  $hers: {labels: {teacher: wang}}
  $other: {labels: {teacher: li}}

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
      nodeAffinity:
        requiredDuringSchedulingIgnoredDruingExecution:
          nodeSelectorTerms:
            - matchExpressions:
                - key: teacher
                  operator: In
                  values:
                    - wang
may: [node-affinity, node-selector]

goals:
  - say: {en: Zhang San sits with Teacher Wang., zh: 张三坐进王老师的教室。}
    runs: zhang-san
    on: teacher=wang
  - say:
      en: "If her room is closed, he waits: no other teacher's room will do."
      zh: 她的教室关门时他就等着：别的老师的教室都不行。
    before: [kubectl cordon $hers, {nodes: {annexe: {labels: {teacher: chen}}, hall: {}}}]
    pending: zhang-san

hints:
  - en: Read the problem marked in the editor. Fix that one, and the next will show.
    zh: 先看编辑器里标出来的问题。改好一处，下一处就会露出来。
  - en: "`affinity` belongs inside `spec`, level with `containers`. Then spell out the long word, letter by letter."
    zh: "`affinity` 应该写在 `spec` 里面，和 `containers` 对齐。然后把那个长单词逐个字母读一遍。"

solution:
  replace:
    "\naffinity:": "\n  affinity:"
    "  nodeAffinity:": "    nodeAffinity:"
    "    required": "      required"
    "      nodeSelectorTerms:": "        nodeSelectorTerms:"
    Druing: During
mistakes:
  only-moved:
    answer: {from: solution, replace: {IgnoredDuring: IgnoredDruing}}
    say:
      en: It is in the right place now. One mistake is left, in the longest word.
      zh: 位置对了。还剩一处，就在最长的那个单词里。
why:
  en: |
    A field that Kubernetes does not know gets the whole manifest **refused**, and no pod is made. A valid rule that no
    node passes is different: the pod is made, and waits.

    Some articles also put `nodeAffinity` straight under `spec`. That is refused too: it lives in `spec.affinity`.
  zh: |
    只要有一个 Kubernetes 不认识的字段，整份清单就会被**拒绝**，Pod 根本不会创建。规则写对了、只是没有节点满足，那是另一回事：Pod 会创建，然后等着。

    还有文章把 `nodeAffinity` 直接写在 `spec` 下面，同样会被拒绝：它的位置是 `spec.affinity` 里面。
