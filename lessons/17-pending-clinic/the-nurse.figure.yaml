format: 1
prompt:
  en: Zhang San has three problems with `room-1`. Switch them off from the top, and read the event each time.
  zh: 张三进不了 `room-1`，原因有三个。从上往下逐个关掉，每次都读一读事件。
controls:
  cordon: {switch: on}
  taint: {switch: on}
  large: {switch: on}
nodes:
  room-1: {}
  room-2: {cpu: 8, taints: "leaks=badly:NoSchedule"}
before:
  - kubectl cordon room-1  # if cordon
  - kubectl taint node room-1 wet=paint:NoSchedule  # if taint
pod: zhang-san
spec: |
  containers:
  - name: student
    image: nginx
    resources:  # if large
      requests:
        cpu: 5
show: event
captions:
  - when: {cordon: on}
    say:
      en: "`room-1` reports only its cordon, as `unschedulable`. The taint in the message is on `room-2`."
      zh: "`room-1` 只报告了封锁，也就是 `unschedulable`。消息里的污点是 `room-2` 的。"
    proof: {pending: zhang-san, because: NodeUnschedulable}
  - when: {taint: on}
    say: {en: "Both rooms now stop at a taint, so that count is 2.", zh: 两间教室现在都卡在污点上，所以这一项的数字是 2。}
    proof: {pending: zhang-san, because: TaintToleration}
  - when: {large: on}
    say:
      en: Only now does `room-1` report its CPU. It was too small all along, but the other two problems hid that.
      zh: 直到这时，`room-1` 才报告 CPU 不够。它其实一直都太小，只是被前两个毛病盖住了。
    proof: {pending: zhang-san, because: NodeResourcesFit}
  - say: {en: One node that passes is enough. `room-2` never had to change., zh: 有一个节点通过就够了，`room-2` 根本不用动。}
    proof: {runs: zhang-san, on: room-1}
