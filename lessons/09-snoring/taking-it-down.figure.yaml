format: 1
prompt:
  en: Go through the commands one at a time.
  zh: 一条一条地看这些命令。
nodes:
  dorm-1: {taints: snores=loudly:NoSchedule}
  dorm-2: {taints: leaks=badly:NoSchedule}
pods:
  xiao-ming: {node: dorm-1}
pod: xiao-gang
about: xiao-gang
show: output
play:
  - do: kubectl delete pod xiao-ming
    say:
      en: Xiao Ming has left, but the taint has not. Xiao Gang still waits.
      zh: 小明走了，污点却没走。小刚还在等。
    proof: {pending: xiao-gang, because: TaintToleration}
  - do: kubectl get node dorm-1 -o go-template='{{.spec.taints}}'
    say:
      en: The template prints the taints of one node.
      zh: 模板打印出一个节点的污点。
    proof: {node: dorm-1, tainted: snores=loudly:NoSchedule}
  - do: kubectl get nodes -o custom-columns=NAME:.metadata.name,TAINTS:.spec.taints
    say:
      en: Custom columns list the taints of every node.
      zh: 用自定义列，可以列出所有节点的污点。
    proof: {node: [dorm-1, dorm-2], taints: 1}
  - do: kubectl taint node dorm-1 snores:NoSchedule-
    say:
      en: The `-` removes the taint, and Xiao Gang moves in at once.
      zh: 末尾的 `-` 去掉了污点，小刚马上住了进去。
    proof: [{node: dorm-1, taints: 0}, {runs: xiao-gang, on: dorm-1}]
