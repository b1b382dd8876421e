format: 1
type: yaml
title:
  en: Her own books
  zh: 她自己的书
text:
  en: |
    Xiao Hong's container wants a volume called `locker` to appear as the folder `/books`. That is what `volumeMounts`
    says. But the pod has no such volume yet, so Kubernetes refuses it.

    Replace `# ...` so that `locker` is her claim, `$hers`. To see the claims, run `kubectl get pvc`.
  zh: |
    小红的容器想把一个叫 `locker` 的卷当作 `/books` 目录来用，`volumeMounts` 说的就是这件事。可 Pod 里还没有这个卷，所以被 Kubernetes 拒绝了。

    请替换 `# ...`，让 `locker` 对应她的申领 `$hers`。用 `kubectl get pvc` 可以查看申领。

variants:
  hers, other: [novels, comics, poems]
  home, away: [west, east]

nodes:
  room-1: {labels: {topology.kubernetes.io/zone: east}}
  room-2: {labels: {topology.kubernetes.io/zone: west}}
cluster: |
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: locker-1}
  spec:
    capacity: {storage: 1Gi}
    accessModes: [ReadWriteOnce]
    csi: {driver: lockers.example.com, volumeHandle: locker-1}
    nodeAffinity:
      required:
        nodeSelectorTerms:
          - matchExpressions:
              - key: topology.kubernetes.io/zone
                operator: In
                values:
                  - $home
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: $hers}
  spec:
    storageClassName: ""
    volumeName: locker-1
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
  ---
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: locker-2}
  spec:
    capacity: {storage: 1Gi}
    accessModes: [ReadWriteOnce]
    csi: {driver: lockers.example.com, volumeHandle: locker-2}
    nodeAffinity:
      required:
        nodeSelectorTerms:
          - matchExpressions:
              - key: topology.kubernetes.io/zone
                operator: In
                values:
                  - $away
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: $other}
  spec:
    storageClassName: ""
    volumeName: locker-2
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}

files:
  xiao-hong.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: xiao-hong
    spec:
      containers:
        - name: student
          image: nginx
          volumeMounts:
            - name: locker
              mountPath: /books
      # ...
may: [volumes]

goals:
  - say:
      en: Xiao Hong runs, and has the claim `$hers` as `/books`.
      zh: 小红在运行，`/books` 用的是申领 `$hers`。
    bound: $hers
    used_by: xiao-hong
    mounted_at: /books
hints:
  - en: "`volumes` is a list. It stands beside `containers`, not inside a container."
    zh: "`volumes` 是一个列表，和 `containers` 平级，不在容器里面。"
  - en: "Its one item has `name: locker` and `persistentVolumeClaim`. Under that, `claimName` names the claim."
    zh: "列表里只有一项，包含 `name: locker` 和 `persistentVolumeClaim`；申领的名字写在后者下面的 `claimName` 里。"

solution:
  fill: |
    volumes:
      - name: locker
        persistentVolumeClaim:
          claimName: $hers
mistakes:
  volume-for-claim:
    answer: {from: solution, replace: {"claimName: $hers": "claimName: locker-1"}}
    say:
      en: "`locker-1` is the volume. A pod names the claim, and the claim leads to the volume."
      zh: "`locker-1` 是卷的名字。Pod 里要写申领，再由申领找到卷。"
  other-ticket:
    answer: {from: solution, replace: {"claimName: $hers": "claimName: $other"}}
    say:
      en: That ticket opens another locker, in the other building.
      zh: 这张申请单对应的是另一个柜子，在另一栋楼。
why:
  en: You wrote no rule about nodes, and yet she went to `$home`. The volume brought its own node affinity with it.
  zh: 你没写任何关于节点的规则，她却去了 `$home`，因为卷自带节点亲和性。
