format: 1
type: yaml
title: {en: Her room is full, zh: 她那间坐满了}
text:
  en: |
    Zhang San asks for 1 CPU, and Xiao Hong's room has none left. So he is in the corridor. He would accept any room on
    **the same floor** as hers, but nothing further away.

    Change one line of his form.
  zh: |
    张三要 1 个 CPU，小红的教室却一点也不剩了，他只好站在走廊里。他愿意退一步，**同一层楼**也行，再远就不干了。

    改他表上的一行。

variants:
  hers, next, far: [room-1, room-2, room-3]
  up, down: [2, 1, 3]

nodes:
  $hers: {labels: {floor: $up, building: east}}
  $next: {labels: {floor: $up, building: east}}
  $far: {labels: {floor: $down, building: east}}
pods:
  xiao-hong: {node: $hers, cpu: 4}
  li-si: {node: $next, cpu: 2, memory: 4Gi}
  wang-wu: {node: $far}

files:
  zhang-san.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: zhang-san
    spec:
      containers:
        - name: student
          image: nginx
          resources:
            requests:
              cpu: 1
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: xiao-hong
              topologyKey: kubernetes.io/hostname
may: [pod-affinity]

goals:
  - say:
      en: Zhang San has a seat on her floor, whichever floor she is on.
      zh: 不管她在哪一层，张三都在那一层有座位。
    together: zhang-san
    with: xiao-hong
    by: floor
    cases:
      - before:
          - kubectl delete pod xiao-hong
          - nodes:
              annexe: {labels: {floor: $down, building: west}}
              hall: {labels: {floor: 8, building: east}}
              tower: {labels: {floor: 9, building: east}}
          - pods:
              xiao-hong: {node: $far}
              visitor: {node: hall}
        could_use: zhang-san
        on: floor=$down
  - say: {en: "If `$next` is closed, he waits in the corridor.", zh: "`$next` 关门时，他在走廊里等。"}
    before: [kubectl cordon $next]
    pending: zhang-san

hints:
  - en: "*Who* is still Xiao Hong. Only *how near* has changed. Which label on the doors tells the floors apart?"
    zh: “找谁”还是小红，变的只是“多近”。门牌上哪个标签能区分楼层？

solution:
  replace: {"kubernetes.io/hostname": floor}
mistakes:
  too-wide:
    answer: {replace: {"kubernetes.io/hostname": building}}
    say:
      en: Every room here is in her building, so he took the emptiest, on another floor. Choose a smaller domain.
      zh: 这几间教室全和她同一栋楼，他就挑了最空的，结果到了别的楼层。换一个小一点的拓扑域。
  no-such-label:
    answer: {replace: {"kubernetes.io/hostname": kubernetes.io/floor}}
    say:
      en: No door has that label, so no room is near her. Use a key just as it stands on the doors, without its value.
      zh: 哪扇门上都没有这个标签，所以没有教室算“近”。照门牌上的键原样写，不要带值。
why:
  en: With `floor` as the key, `$hers` and `$next` are one domain. Both pass his affinity, and `$next` has a desk.
  zh: 以 `floor` 为键，`$hers` 和 `$next` 就属于同一个拓扑域。两间都满足他的亲和性，而 `$next` 还有空桌。
