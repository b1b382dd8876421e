format: 1
type: yaml
title: {en: Any seat is better than waiting, zh: 冤家再烦，也比走廊强}
text:
  en: |
    On days when only Wang Wu's room is open, Zhang San misses every lesson. Even he admits that this is silly.

    Make his rule **soft**. As in the last lesson, that takes `preferred…`, a `weight` and a `podAffinityTerm`.
  zh: |
    碰上只有王五那间教室开门的日子，张三就一节课也上不成。连他自己都觉得犯不上。

    把他的规则改成**软性**的。和上一课一样，要用到 `preferred…`、`weight` 和 `podAffinityTerm`。

variants:
  rival, other: [room-1, room-2]

nodes:
  $rival: {}
  $other: {}
pods:
  wang-wu: {node: $rival}
  li-si: {node: $other, cpu: 2, memory: 4Gi}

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
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: wang-wu
              topologyKey: kubernetes.io/hostname
may: [pod-affinity]

goals:
  - say: {en: "If `$other` is closed, he sits with Wang Wu.", zh: "`$other` 关门时，他就和王五将就一下。"}
    before: [kubectl cordon $other]
    runs: zhang-san
  - say: {en: "With both rooms open, he is not with Wang Wu.", zh: 两间都开着时，他不和王五同班。}
    runs: zhang-san
    on: $other
  - say:
      en: Any room without Wang Wu is better, whether it is empty or has someone else in it.
      zh: 只要没有王五，哪间教室都更好：空着也好，坐着别人也好。
    before: [kubectl delete pod li-si, {pods: {xiao-hong: {node: $other, cpu: 2, memory: 4Gi}}}]
    runs: zhang-san
    on: $other
    cases:
      - before:
          - nodes:
              annexe: {}
              hall: {}
          - pods:
              visitor: {node: hall}
        prefers: zhang-san
        order: [[$other, annexe, hall]]

hints:
  - en: |
      Change `required` to `preferred`. Start the item with `- weight: 100`, and move the term under `podAffinityTerm:`.
    zh: "把 `required` 改成 `preferred`。这一项以 `- weight: 100` 开头，原来的条件挪到 `podAffinityTerm:` 下面。"

solution:
  replace:
    requiredDuring: preferredDuring
    "- labelSelector:": "- weight: 100\n          podAffinityTerm:\n            labelSelector:"
    "matchLabels:": "  matchLabels:"
    "app: ": "  app: "
    "topologyKey:": "  topologyKey:"
mistakes:
  no-rule:
    answer: {from: solution, replace: {"app: wang-wu": "app: nobody"}}
    say:
      en: "He always has a seat now, but nothing steers him away from Wang Wu. Keep a soft rule against `app: wang-wu`."
      zh: "座位是总有了，可也没什么让他避开王五了。留一条针对 `app: wang-wu` 的软性规则。"
  negative-weight:
    answer: {from: solution, replace: {"weight: 100": "weight: -100"}}
    say:
      en: A weight is always from 1 to 100. Under `podAntiAffinity`, it is subtracted for you.
      zh: 权重永远是 1 到 100。写在 `podAntiAffinity` 下面，它自然会被当成扣分。
why:
  en: |
    Soft anti-affinity takes points off a room, but does not rule it out. The same change would have given the
    fourth tutor a seat.
  zh: 软性反亲和性只给教室扣分，不让它出局。照这样改，刚才第四个小助教也就有座位了。
