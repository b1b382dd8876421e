format: 1
type: kubectl
title: {en: Warn the others, zh: 给后来的人提个醒}
text:
  en: |
    Find Xiao Ming's room on the board. In the terminal, give it the taint `snores=$how`, so that nobody new moves in.

    Then let Xiao Gang find a bed: `kubectl apply -f xiao-gang.yaml`
  zh: |
    在看板上找到小明的宿舍，在终端里给它加上污点 `snores=$how`，不让新人再搬进去。

    然后给小刚分床位：`kubectl apply -f xiao-gang.yaml`

variants:
  noisy, quiet: [dorm-2, dorm-1]
  how: [loudly, nightly]

nodes:
  $noisy: {}
  $quiet: {}
pods:
  xiao-ming: {node: $noisy}
  li-si: {node: $quiet, cpu: 1, memory: 2Gi}

files:
  xiao-gang.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: xiao-gang
    spec:
      containers:
        - name: student
          image: nginx
may: [taints]

goals:
  - say: {en: "Xiao Ming's room has the taint `snores=$how:NoSchedule`, and he still lives there.", zh: 小明的宿舍带有污点 `snores=$how:NoSchedule`，他本人还住在里面。}
    node: $noisy
    tainted: snores=$how:NoSchedule
    also: [{stays: xiao-ming}]
  - say:
      en: Xiao Gang sleeps in the other room, which has no taint.
      zh: 小刚睡在另一间宿舍，那里没有污点。
    runs: xiao-gang
    on: $quiet
    also: [{node: $quiet, taints: 0}]

hints:
  - en: The command is `kubectl taint node NAME KEY=VALUE:EFFECT`.
    zh: 命令的格式是 `kubectl taint node 节点名 键=值:效果`。
  - en: Taint first, apply second. If Xiao Gang is already in the wrong room, `kubectl delete pod xiao-gang` and apply again.
    zh: 先加污点，再 apply。要是小刚已经住错了，就 `kubectl delete pod xiao-gang`，再 apply 一次。

solution:
  - kubectl taint node $noisy snores=$how:NoSchedule
  - kubectl apply -f xiao-gang.yaml
also_right:
  - - kubectl apply -f xiao-gang.yaml
    - kubectl taint node $noisy snores=$how:NoSchedule
    - kubectl delete pod xiao-gang
    - kubectl apply -f xiao-gang.yaml
mistakes:
  too-late:
    answer:
      - kubectl apply -f xiao-gang.yaml
      - kubectl taint node $noisy snores=$how:NoSchedule
    say:
      en: Xiao Gang moved in before the warning went up, and `NoSchedule` moves nobody out. Delete his pod and apply it again.
      zh: 提醒还没贴出来，小刚就搬进去了，而 `NoSchedule` 不赶人。删掉他的 Pod，再 apply 一次。
  too-strong:
    answer:
      - kubectl taint node $noisy snores=$how:NoExecute
      - kubectl apply -f xiao-gang.yaml
    say:
      en: "`NoExecute` threw Xiao Ming out of his own room. Undo, and use the effect that stops only newcomers."
      zh: "`NoExecute` 把小明自己都赶出去了。撤销，换一个只拦新人的效果。"
why:
  en: Xiao Gang's form says nothing about snoring, and it doesn't have to. A taint keeps out everyone who has not agreed to it.
  zh: 小刚的表上只字未提呼噜，也用不着提。凡是没表示能接受的，污点一律挡在门外。
