format: 1
type: kubectl
title:
  en: Quiet again
  zh: 又安静了
text:
  en: |
    Xiao Ming has left the school, but Xiao Gang is still in the corridor. List the taints in the terminal, and remove
    the one about snoring.

    Leave every other taint as it is.
  zh: |
    小明已经转学了，小刚却还在走廊里。在终端里列出污点，把和呼噜有关的那个去掉。

    别的污点都不要动。

variants:
  quiet, wet: [dorm-2, dorm-1]

nodes:
  $quiet: {taints: snores=loudly:NoSchedule}
  $wet: {taints: leaks=badly:NoSchedule}
pods:
  xiao-gang: {}
may: [taints]
asks_for: [untaint]

goals:
  - say:
      en: Xiao Gang sleeps in Xiao Ming's old room, which has no taint. The other room keeps its taint.
      zh: 小刚住进小明原来的宿舍，那里已经没有污点。另一间的污点保持不变。
    runs: xiao-gang
    on: $quiet
    also: [{node: $quiet, taints: 0}, {node: $wet, tainted: leaks=badly:NoSchedule}]

hints:
  - en: "`kubectl get nodes -o custom-columns=NAME:.metadata.name,TAINTS:.spec.taints` lists them all."
    zh: "`kubectl get nodes -o custom-columns=NAME:.metadata.name,TAINTS:.spec.taints` 能把它们全列出来。"
  - en: The command is `kubectl taint node NAME KEY-`, with `-` at the end.
    zh: 命令是 `kubectl taint node 节点名 键-`，末尾有个 `-`。

solution:
  - kubectl taint node $quiet snores:NoSchedule-
also_right:
  - - kubectl taint node $quiet snores-
mistakes:
  wrong-room:
    answer:
      - kubectl taint node $wet leaks-
    say:
      en: That roof still leaks, and now Xiao Gang is under it. Undo, and remove the taint with the key `snores`.
      zh: 那间还在漏雨，小刚却住进去了。撤销，去掉键为 `snores` 的污点。
why:
  en: When a taint is removed, the scheduler tries the waiting pods again. You do not have to make them again.
  zh: 污点一去掉，调度器就会重新尝试等待中的 Pod，用不着你重新创建。
