format: 1
type: yaml
title: {en: The stuck update, zh: 卡住的更新}
text:
  en: |
    The tutors run `nginx:1.28`. Change that to `nginx:1.29`, run `kubectl apply -f tutors.yaml` in the terminal, and
    see the update get stuck.

    Then replace `# ...` with a `strategy` that lets it finish with never more than one tutor missing, and apply again.
  zh: |
    小助教现在用的是 `nginx:1.28`。把它改成 `nginx:1.29`，在终端里执行 `kubectl apply -f tutors.yaml`，看看更新是怎么卡住的。

    然后把 `# ...` 换成一个 `strategy`，让更新能走完，而且任何时候最多只缺一个人，再 apply 一次。

nodes:
  room-1: {}
  room-2: {}
  room-3: {}

files:
  tutors.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: tutors
    spec:
      replicas: 3
      # ...
      selector:
        matchLabels:
          app: tutors
      template:
        metadata:
          labels:
            app: tutors
        spec:
          containers:
            - name: student
              image: nginx:1.28
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                - labelSelector:
                    matchLabels:
                      app: tutors
                  topologyKey: kubernetes.io/hostname
running: true
may: [rollout, images]

goals:
  - say:
      en: All three run `nginx:1.29`, one to a room, and the strategy is still a rolling update.
      zh: 三个人都换成 `nginx:1.29`，一间一个，而且用的仍然是滚动更新。
    rolled_out: tutors
    image: nginx:1.29
    also:
      - {one_per_node: tutors}
      - {object: Deployment/tutors, field: spec.strategy.type, is: RollingUpdate}
    points: 2
  - say:
      en: If every room is closed, the update pauses with two old tutors still at work.
      zh: 所有教室都关门时，更新会停下来，还有两个老助教在岗。
    before: [kubectl cordon room-1 room-2 room-3]
    runs: tutors
    count: 2

hints:
  - en: The new pod waits for a room, and the old pods wait for the new one. Somebody has to leave first.
    zh: 新 Pod 在等教室，旧 Pod 在等新 Pod。总得有人先走。
  - en: Under `strategy` and `rollingUpdate`, allow one pod to be missing.
    zh: 在 `strategy` 的 `rollingUpdate` 下面，允许少一个 Pod。

solution:
  fill: |
    strategy:
      rollingUpdate:
        maxUnavailable: 1
  replace: {"nginx:1.28": "nginx:1.29"}
also_right:
  - fill: "strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}"
    replace: {"nginx:1.28": "nginx:1.29"}
mistakes:
  jammed:
    answer: {replace: {"nginx:1.28": "nginx:1.29"}}
    say:
      en: "It is stuck: every room has an old tutor, and none of them may leave. Let one go first."
      zh: 这就是卡住的样子：每间教室都有老助教，又谁都不许先走。放一个先走。
  more-surge:
    answer: {from: solution, replace: {"maxUnavailable: 1": "maxSurge: 3"}}
    say:
      en: More new pods only make a longer queue. What they lack is a room without an old tutor.
      zh: 多来几个新 Pod，只是让队排得更长。他们缺的是一间没有老助教的教室。
  too-many-leave:
    answer: {from: solution, replace: {"maxUnavailable: 1": "maxUnavailable: 3"}}
    say:
      en: It finishes, but all the old tutors may leave before one new tutor has a seat. One at a time is enough.
      zh: 是能换完，可新助教还一个都没坐下，老助教就可以全走光了。一次走一个就够。
  all-at-once:
    answer: {from: solution, replace: {"rollingUpdate:\n      maxUnavailable: 1": "type: Recreate"}}
    say:
      en: |
        `Recreate` finishes, but it sends everyone home first, and for a while there is no tutor at all. Keep the
        rolling update.
      zh: "`Recreate` 是能换完，可它先让所有人都走，中间有一阵一个小助教也没有。请保留滚动更新。"
why:
  en: |
    With `maxUnavailable: 1`, an old tutor leaves, a new one takes that room, and so on round the school. The price is
    one replica fewer while it lasts.
  zh: "有了 `maxUnavailable: 1`，老助教走一个，新助教就补进那间教室，一间一间轮下去。代价是更新期间少一个副本。"
