format: 1
type: choice
title:
  en: Nothing on the chart
  zh: 病历是空白的
text:
  en: |
    Xiao Ming's form was copied from another school. This one runs only the default scheduler. He has been Pending for
    ten minutes, and `kubectl describe` shows `Events: <none>`. Why is he waiting?
  zh: "小明的报名表是从别的学校抄来的，而这所学校只运行默认调度器。他已经 Pending 了十分钟，`kubectl describe` 显示 `Events: <none>`。是什么卡住了他？"

nodes:
  room-1: {cpu: 2, labels: {floor: "1"}}

files:
  xiao-ming.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: xiao-ming
    spec:
      containers:
        - name: student
          image: nginx
          resources:
            requests:
              cpu: 3
      schedulerName: night-school
      nodeSelector:
        floor: "2"
proof:
  - {object: Pod/xiao-ming, field: spec.nodeName, is: "null"}
  - {object: Pod/xiao-ming, field: spec.schedulerName, is: night-school}

options:
  - right:
      en: His scheduler is not running.
      zh: 他指定的调度器没有运行。
  - wrong:
      en: No room has the 3 CPUs that he requests.
      zh: 没有教室有他要的 3 个 CPU。
    why:
      en: True, and it will matter later. But a failed filter would have left an event.
      zh: 确实没有，这以后也是个问题。可要是没通过过滤，会留下事件的。
  - wrong:
      en: No room is on the floor that he selects.
      zh: 没有教室在他选的那一层。
    why:
      en: True, but nobody has checked yet, or there would be an event.
      zh: 确实没有，但还没人检查到这一步，否则就有事件了。
  - wrong:
      en: Kubernetes refused his manifest.
      zh: Kubernetes 拒绝了他的清单。
    why:
      en: Then there would be no pod to describe.
      zh: 那样的话，就没有 Pod 可以 describe 了。
hints:
  - en: A scheduler that tries and fails always says so.
    zh: 调度器只要试过、失败了，就一定会留话。
why:
  en: |
    The default scheduler leaves other schedulers' pods alone, and nothing checks that the name exists. Remove that
    line, and his other two problems will show up in turn.
  zh: 默认调度器不碰别的调度器的 Pod，也没有谁会检查这个名字是否存在。删掉那一行，他的另外两个毛病才会依次显现。
