format: 1
type: kubectl
title: {en: No file to change, zh: 手头没有文件}
text:
  en: |
    The choir's three pods are in the drum room, but they need the piano. Nobody can find their file.

    Run `kubectl edit deployment choir`. In the tab that opens, change `drums` to `piano` under `nodeSelector`. Then press
    **kubectl apply** under the editor.
  zh: |
    合唱团的三个 Pod 坐在鼓房里，可他们要的是钢琴。原来的文件谁也找不到了。

    执行 `kubectl edit deployment choir`，在打开的标签页里，把 `nodeSelector` 下面的 `drums` 改成 `piano`，然后点编辑器下方的 **kubectl apply**。

variants:
  drums, piano: [room-1, room-2]

nodes:
  $drums: {labels: {music: drums}}
  $piano: {labels: {music: piano}}
pods:
  choir: {replicas: 3, spec: {nodeSelector: {music: drums}}}
may: [node-selector]

goals:
  - say: {en: All three pods of `choir` run in `$piano`., zh: "`choir` 的三个 Pod 都运行在 `$piano`。"}
    runs: choir
    on: $piano
    count: 3

hints:
  - en: The live object has many more fields than a file. Look for `nodeSelector` under `template`, below `containers`.
    zh: 集群里的对象比文件多出许多字段。到 `template` 下面、`containers` 之后去找 `nodeSelector`。
  - en: "`kubectl patch` can make the same change in one line. The last story has an example."
    zh: "`kubectl patch` 一行就能做同样的修改，前面的故事里有例子。"

solution:
  - |
    kubectl patch deployment choir -p '{"spec": {"template": {"spec": {"nodeSelector": {"music": "piano"}}}}}'
why:
  en: You changed the template, and the Deployment replaced its pods. The same edit to one of the pods would be refused.
  zh: 你改的是模板，Deployment 随即换掉了它的 Pod。同样的修改要是直接用在某个 Pod 上，就会被拒绝。
