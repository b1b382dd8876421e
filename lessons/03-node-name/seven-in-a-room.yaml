format: 1
type: yaml
title: {en: Seven in one room, zh: 七个人挤一间}
text:
  en: |
    All seven players must meet in `$room`. Someone copied this Deployment from an old article, and
    Kubernetes refuses it.

    There are three mistakes. Fix them one by one, as the editor marks them. The Deployment should be called `team`.
  zh: |
    七名队员都要到 `$room` 开会。这份 Deployment 是从一篇老文章里抄的，Kubernetes 不收。

    里面有三处错，跟着编辑器的标记逐个改掉。Deployment 的名字应该是 `team`。

variants:
  room: [room-2, room-1, room-3]

nodes:
  room-1: {}
  room-2: {}
  room-3: {}

files:
  team.yaml: |
    apiVersion: v1
    kind: Deployment
    metadata:
      name: Team
    spec:
      replicas: 7
      template:
        metadata:
          labels:
            app: team
        spec:
          nodeName: $room
          containers:
            - name: student
              image: nginx
may: [node-name, selector]

goals:
  - say:
      en: All seven replicas of `team` run in `$room`, placed by `nodeName`.
      zh: "`team` 的七个副本都靠 `nodeName` 坐进 `$room`。"
    runs: team
    on: $room
    count: 7
    also: [{scheduled: team, skipped: true}]

hints:
  - en: A Deployment is in `apps/v1`, and a name may have no capital letters.
    zh: Deployment 属于 `apps/v1`；名字里不能有大写字母。
  - en: |
      Add this after `replicas`, lined up with it:

      ```yaml
      selector:
        matchLabels:
          app: team
      ```
    zh: |
      在 `replicas` 后面加上这几行，和它对齐：

      ```yaml
      selector:
        matchLabels:
          app: team
      ```

solution:
  replace:
    "apiVersion: v1": "apiVersion: apps/v1"
    "name: Team": "name: team"
    "  template:": "  selector:\n    matchLabels:\n      app: team\n  template:"
mistakes:
  no-selector:
    answer: {replace: {"apiVersion: v1": "apiVersion: apps/v1", "name: Team": "name: team"}}
    say:
      en: Nearly there. A Deployment needs a `selector` that matches its template's labels.
      zh: 就差一点。Deployment 必须有 `selector`，而且要和模板里的标签对得上。
  capital-letter:
    answer: {from: solution, replace: {"name: team": "name: Team"}}
    say:
      en: One mistake is left, in the name. Kubernetes takes no capital letters there.
      zh: 还剩一处，在名字里。Kubernetes 不接受带大写字母的名字。
why:
  en: |
    Every replica is a copy of the template, `nodeName` and all. So seven share `$room` while two rooms stand empty, and
    if that node fails, the whole team goes with it.
  zh: 每个副本都照抄模板，连 `nodeName` 也一样。于是七个人挤在 `$room`，另外两间却空着。这个节点一出故障，全队都跟着倒下。
