format: 1
prompt:
  en: Go through the steps, and watch Zhang San.
  zh: 一步一步往下点，留意张三。
nodes:
  room-1: {labels: {teacher: li}}
  room-2: {labels: {teacher: wang}}
cluster: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: zhang-san
  spec:
    containers:
      - name: student
        image: nginx
    nodeSelector:
      teacher: li
files:
  zhang-san.yaml: |
    apiVersion: v1  # hide
    kind: Pod  # hide
    metadata:  # hide
      name: zhang-san
    spec:
      containers:  # hide
        - name: student
          image: nginx
      nodeSelector:
        teacher: wang
about: zhang-san
play:
  - say:
      en: His pod was made with `li`. He has changed the file to `wang`, but has not handed it in.
      zh: 他的 Pod 是按 `li` 创建的。文件已经改成了 `wang`，只是还没交上去。
    proof: {runs: zhang-san, on: room-1}
  - do: kubectl apply -f zhang-san.yaml
    refused: true
    say:
      en: The front desk refuses. The long message means "this part of a pod cannot change".
      zh: 前台不收。这一长串提示的意思是：Pod 的这一部分不能改。
    proof: {runs: zhang-san, on: room-1}
  - do: kubectl delete pod zhang-san
    show: output
    say: {en: So he deletes the old pod., zh: 那就先删掉旧的 Pod。}
    proof: {runs: zhang-san, count: 0}
  - do: kubectl apply -f zhang-san.yaml
    show: output
    say:
      en: The same command now makes a new pod with the same name. It gets Teacher Wang's room.
      zh: 还是那条命令，这回创建了一个同名的新 Pod，分到了王老师的教室。
    proof: {runs: zhang-san, on: room-2}
