format: 1
prompt:
  en: Compare the commands. Which one makes a pod?
  zh: 比一比这几条命令：哪一条真的创建了 Pod？
nodes:
  room-1: {}
show: output
play:
  - do: kubectl run li-si --image=nginx --dry-run=client -o yaml
    say:
      en: A whole manifest is printed, and the room is still empty. Add `> li-si.yaml` to save it.
      zh: 打印出一份完整的清单，教室却还空着。加上 `> li-si.yaml` 就能存下来。
    proof: {node: room-1, empty: true}
  - do: kubectl explain pod.spec.nodeSelector
    say:
      en: "`explain` describes a field. `map[string]string` means keys and values that are all text."
      zh: "`explain` 给出字段的说明。`map[string]string` 的意思是一组键和值，而且都是文本。"
    proof: {node: room-1, empty: true}
  - do: kubectl run li-si --image=nginx
    say:
      en: Without `--dry-run`, the pod is made at once. It is too late to add a `nodeSelector`.
      zh: 不加 `--dry-run`，Pod 立刻就创建了，再想加 `nodeSelector` 已经来不及。
    proof: {runs: li-si}
