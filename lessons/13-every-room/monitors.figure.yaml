format: 1
prompt:
  en: Change the number of rooms. Then change the `kind`, and try again.
  zh: 改变教室的数量。然后换一种 `kind`，再试一遍。
controls:
  kind: [Deployment, DaemonSet]
  rooms:
    slide: 2-4
    start: 3
    label:
      en: Rooms
      zh: 教室数量
nodes:
  room: {count: $rooms}
files:
  helper.yaml: |
    apiVersion: apps/v1
    kind: $kind
    metadata:
      name: helper
    spec:
      replicas: 3  # if kind=Deployment
      selector:
        matchLabels:
          app: helper
      template:
        metadata:
          labels:
            app: helper
        spec:
          containers:
          - name: student
            image: nginx
captions:
  - when: {kind: DaemonSet}
    say:
      en: $rooms rooms, $rooms helpers. The DaemonSet makes one for each.
      zh: $rooms 间教室，$rooms 名助手。DaemonSet 给每间各建一个。
    proof: {one_per_node: helper}
  - when: {rooms: 2}
    say:
      en: Three replicas, but only two rooms. Two helpers share one.
      zh: 副本有三个，教室只有两间，两名助手挤在了一起。
    proof: {runs: helper, count: 3, also: [{packed: helper, nodes: 2}]}
  - when: {rooms: 3}
    say:
      en: Three replicas in three rooms. It looks right, but only while the numbers match.
      zh: 三个副本，三间教室。看着正好，可这只是因为数目碰巧相等。
    proof: {one_per_node: helper}
  - say:
      en: Four rooms, but still three replicas. One room has no helper.
      zh: 教室有四间，副本还是三个，有一间没有助手。
    proof: {runs: helper, count: 3}
