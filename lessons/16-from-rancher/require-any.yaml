format: 1
type: kubectl
title:
  en: Either team may come in
  zh: 两个组都能进
text:
  en: |
    `$host` used to have `require_any: team=data,team=$team`, which admitted containers from *either* team and nobody
    else.

    Read the tolerations in `teams.yaml`. Taint the host to match, and then apply the file. The other host is full.
  zh: |
    `$host` 原来带着 `require_any: team=data,team=$team`：两个组里**任何一个**的容器都能进，别人不行。

    先读 `teams.yaml` 里的容忍度，给主机加上相应的污点，再应用这个文件。另一台主机已经满了。

variants:
  host, full: [host-1, host-2]
  team: [search, video]
  pool: [shared, heavy]

nodes:
  $host: {}
  $full: {cpu: 1}
pods:
  db: {node: $full, cpu: 1}

files:
  teams.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: data
    spec:
      containers:
        - name: student
          image: nginx
          resources:
            requests:
              cpu: 500m
      tolerations:
        - key: team
          value: data
        - key: pool
          value: $pool
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: $team
    spec:
      containers:
        - name: student
          image: nginx
          resources:
            requests:
              cpu: 500m
      tolerations:
        - key: team
          value: $team
        - key: pool
          value: $pool
may: [taints]

goals:
  - say:
      en: Both teams' pods run on `$host`, the only tainted host. Their later pods get in too, and any other pod waits.
      zh: 两个组的 Pod 都运行在 `$host` 上，只有这台主机带污点。两个组之后的 Pod 也进得去，别的 Pod 只能等。
    after:
      - pods:
          data-2: {cpu: 500m, spec: {tolerations: [{key: team, value: data}, {key: pool, value: $pool}]}}
          $team-2: {cpu: 500m, spec: {tolerations: [{key: team, value: $team}, {key: pool, value: $pool}]}}
          stranger: {cpu: 500m}
    runs: [data, $team, data-2, $team-2]
    on: $host
    also: [{pending: stranger, because: TaintToleration}, {node: $full, taints: 0}]
hints:
  - en: A pod has to tolerate *every* taint on a node. Which one taint do both tolerate?
    zh: Pod 必须容忍节点上的**每一个**污点。哪一个污点是两者都能容忍的？

solution:
  - kubectl taint node $host pool=$pool:NoSchedule
  - kubectl apply -f teams.yaml
also_right:
  - [kubectl apply -f teams.yaml, "kubectl taint node $host pool=$pool:NoExecute"]
mistakes:
  shuts-the-door:
    answer: [kubectl apply -f teams.yaml, "kubectl taint node $host closed=yes:NoSchedule"]
    say:
      en: These two got in before the taint, but the teams' next pods will not. Use a taint that both teams tolerate.
      zh: 这两个是赶在污点之前进去的，两个组之后的 Pod 却进不去了。要用两个组都能容忍的污点。
  one-team:
    answer: ["kubectl taint node $host team=data:NoSchedule", kubectl apply -f teams.yaml]
    say:
      en: |
        That shuts out one of the teams. Adding a taint for it would not help, since a pod must tolerate them all.
      zh: 这样就把其中一个组挡在外面了。再给它加一个污点也没用，因为 Pod 必须容忍所有污点。
why:
  en: |
    Each entry in `require_any` lets more in; each taint keeps more out. So a list becomes *one* taint, which all the
    guests tolerate.
  zh: "`require_any` 每多一项，能进的就更多；污点每多一个，能进的就更少。所以一整张名单要译成**一个**污点，让所有该进的都容忍它。"
