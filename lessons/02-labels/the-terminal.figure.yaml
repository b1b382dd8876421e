format: 1
prompt:
  en: Run the commands one at a time, and watch the doors.
  zh: 一条一条执行命令，留意门牌。
nodes:
  room-1: {}
  room-2: {}
pod: xiao-hong
spec: |
  nodeSelector:
    music: piano
about: xiao-hong
show: output
play:
  - do: kubectl get pods
    say: {en: "No door says `music=piano`, so Xiao Hong is Pending.", zh: 没有哪块门牌写着 `music=piano`，小红是 Pending。}
    proof: {pending: xiao-hong}
  - do: kubectl label node room-1 music=drums
    say: {en: "The key is right, but the value is not. She still waits.", zh: 键对了，值不对。她还得等。}
    proof: {pending: xiao-hong}
  - do: kubectl label node room-1 music=piano --overwrite
    say:
      en: The sign matches. The scheduler tries again by itself, and she sits down.
      zh: 门牌对上了。调度器自己重试，她坐了进去。
    proof: {runs: xiao-hong, on: room-1}
  - do: kubectl label node room-1 music-
    say:
      en: The dash at the end removes the label. She stays, because a pod that has a node keeps it.
      zh: 末尾的短横线表示摘掉标签。她不用走：Pod 有了节点就不会再换。
    proof: {runs: xiao-hong, on: room-1, also: {node: room-1, labelled: "!music"}}
