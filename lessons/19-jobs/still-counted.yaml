format: 1
type: yaml
title:
  en: Ready for a bad day
  zh: 有备无患
text:
  en: |
    The three singers sit one to a building. Change their constraint so that all three run when a building is lost.

    Keep the rule hard. If a building is only *full*, its singer should wait, because a Pending pod is the signal to add
    a room there.
  zh: |
    三名团员每栋楼一个。请修改他们的约束，让少了一栋楼时三个人也都能运行。

    规则要保持硬性。如果某栋楼只是**坐满了**，该去那里的团员就应该等着，因为有 Pod 处于 Pending，才知道那里该加教室了。

variants:
  lost, full, other: [room-1, room-2, room-3]

nodes:
  room-1: {labels: {topology.kubernetes.io/zone: east}}
  room-2: {labels: {topology.kubernetes.io/zone: north}}
  room-3: {labels: {topology.kubernetes.io/zone: west}}

files:
  choir.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: choir
    spec:
      replicas: 3
      selector:
        matchLabels:
          app: choir
      template:
        metadata:
          labels:
            app: choir
        spec:
          containers:
            - name: student
              image: nginx
              resources:
                requests:
                  cpu: 1
          topologySpreadConstraints:
            - maxSkew: 1
              topologyKey: topology.kubernetes.io/zone
              whenUnsatisfiable: DoNotSchedule
              # ...
              labelSelector:
                matchLabels:
                  app: choir
may: [spread]

goals:
  - say:
      en: If the building of `$lost` is lost, all three run in the other two.
      zh: 如果 `$lost` 所在的楼出了故障，三个人都在另外两栋楼里运行。
    after: ["kubectl taint node $lost node.kubernetes.io/out-of-service:NoExecute"]
    runs: choir
    not_on: $lost
    count: 3
  - say:
      en: If the building of `$full` is only full, two run and one waits, even if another building gets a second room.
      zh: 如果 `$full` 所在的楼只是坐满了，就两个运行、一个等着，哪怕别的楼多了一间教室。
    before: [{pods: {xiao-ming: {node: $full, cpu: 4}}}]
    runs: choir
    count: 2
    also: [{pending: choir, count: 1}]
    cases:
      - before:
          - nodes: {annexe: {labels: {topology.kubernetes.io/zone: east}}}
          - pods: {xiao-ming: {node: room-3, cpu: 4}}
        runs: choir
        count: 2
hints:
  - en: A lost node has a taint, and a full one does not.
    zh: 出故障的节点有污点，坐满的节点没有。
  - en: Add `nodeTaintsPolicy` to the constraint.
    zh: 给约束加上 `nodeTaintsPolicy`。

solution:
  fill: "nodeTaintsPolicy: Honor"
mistakes:
  soft:
    answer: {replace: {DoNotSchedule: ScheduleAnyway}}
    say:
      en: That survives the loss, and is often a good choice. But here the rule must stay hard when a building is only full.
      zh: 这样能扛住故障，很多时候也是好办法。可这道题要求：楼只是坐满时，规则仍是硬性的。
why:
  en: |
    `Honor` stops counting the tainted zone, and still counts the full one. When the lost building opens again, nobody
    moves back: the scheduler places only new pods.
  zh: "`Honor` 不再统计带污点的可用区，坐满的那个照样统计。出故障的楼重新开放后，没有人会搬回去：调度器只安排新的 Pod。"
