format: 1
type: predict
title:
  en: The snorer has left
  zh: 打呼噜的走了
text:
  en: |
    `$noisy` was tainted because Xiao Ming snores. Now his pod is deleted, and Xiao Gang, who has no tolerations,
    arrives. Where does Xiao Gang end up?
  zh: "`$noisy` 是因为小明打呼噜才加的污点。现在小明的 Pod 被删除了，没有任何容忍度的小刚来了。小刚最后会在哪儿？"

variants:
  noisy, closed: [dorm-1, dorm-2]

nodes:
  $noisy: {taints: "snores=loudly:NoSchedule"}
  $closed: {cordoned: true}
  staff-room: {taints: "node-role.kubernetes.io/control-plane:NoSchedule"}
pods:
  xiao-ming: {node: $noisy}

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
steps: [kubectl delete pod xiao-ming, kubectl apply -f xiao-gang.yaml]

pod: xiao-gang
expect: Pending
why:
  en: |
    A taint belongs to the node, and stays when a pod leaves. `$closed` is cordoned, and he does not tolerate
    the taint of the control plane.
  zh: 污点属于节点，不会随哪个 Pod 一起走。`$closed` 封着，控制平面的污点他又不容忍。
