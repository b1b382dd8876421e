format: 1
type: choice
title: {en: No desk for Wang Wu, zh: 没有王五的课桌}
text:
  en: Wang Wu names `$full`, and requests 2 CPUs. It has only 1 free, while `$empty` has 4. What happens?
  zh: 王五点名要去 `$full`，并请求 2 个 CPU。那里只剩 1 个，而 `$empty` 空着 4 个。会发生什么？

variants:
  full, empty: [room-1, room-2]

nodes:
  $full: {}
  $empty: {}
pods:
  li-si: {node: $full, cpu: 3}

files:
  wang-wu.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: wang-wu
    spec:
      containers:
        - name: student
          image: nginx
          resources:
            requests:
              cpu: 2
      nodeName: $full
proof:
  - {object: Pod/wang-wu, field: status.reason, is: OutOfcpu}
  - {after: [kubectl delete pod li-si], object: Pod/wang-wu, field: status.phase, is: Failed}

options:
  - right: {en: "His pod fails, and is never tried again.", zh: 他的 Pod 失败，而且不会再重试。}
  - wrong: {en: He is Pending until Li Si gives up his desk., zh: 他一直 Pending，等到李四离开。}
    why:
      en: Waiting and trying again is what the scheduler offers, and he skipped it.
      zh: “先等着，回头再试”是调度器给的待遇，而他绕过了调度器。
  - wrong: {en: He is sent to `$empty` instead., zh: 他被改派到 `$empty`。}
    why: {en: "Once a pod has a node, it never gets another.", zh: Pod 一旦有了节点，就不会再换。}
  - wrong: {en: He squeezes into `$full` and runs., zh: 他挤进 `$full`，照常运行。}
    why:
      en: "`nodeName` skips the scheduler, but the kubelet still counts the desks."
      zh: "`nodeName` 绕得过调度器，可 kubelet 还是要数课桌的。"

hints:
  - en: Who checks his requests now, and what can it do besides saying no?
    zh: 现在是谁来查他的资源请求？除了说“不行”，它还能做什么？
why:
  en: The kubelet rejects him. The pod is `Failed`, with the reason `OutOfcpu`, and stays so even when space comes free.
  zh: kubelet 拒绝了他。Pod 变成 `Failed`，原因是 `OutOfcpu`。就算后来腾出了地方，它也不会再启动。
