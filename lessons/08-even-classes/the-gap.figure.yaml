format: 1
prompt:
  en: Add singers one at a time, and follow the sums. Then allow a larger skew.
  zh: 一个一个地增加团员，跟着算一算。再把允许的偏差调大。
controls:
  replicas: {slide: 1-5}
  skew: [1, 2]
nodes:
  room-1: {labels: {building: east}}
  room-2: {labels: {building: east}}
  room-3: {labels: {building: west}}
pods:
  li-si: {node: room-3, cpu: 2, memory: 4Gi}
pod: {choir: {replicas: $replicas}}
spec: |
  topologySpreadConstraints:
  - maxSkew: $skew
    topologyKey: building
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels:
        app: choir
show: skew
captions:
  - when: {skew: 1, replicas: 1}
    say:
      en: |
        Before singer 1: east 0, west 0. Skew in east: 0 + 1 − 0 = **1**. In west: 0 + 1 − 0 = **1**. Both pass, and
        east has the emptier rooms.
      zh: 第 1 人到来前：east 0 人，west 0 人。去 east 的偏差：0 + 1 − 0 = **1**；去 west：0 + 1 − 0 = **1**。两边都能通过，east 的教室更空。
    proof: [{runs: choir, on: building=east, count: 1}, {runs: choir, count: 1}]
  - when: {skew: 1, replicas: 2}
    say:
      en: |
        Before singer 2: east 1, west 0. Skew in east: 1 + 1 − 0 = **2**. In west: 0 + 1 − 0 = **1**. 2 is more than 1,
        so only west passes.
      zh: 第 2 人到来前：east 1 人，west 0 人。去 east 的偏差：1 + 1 − 0 = **2**；去 west：0 + 1 − 0 = **1**。2 大于 1，只有 west 能通过。
    proof: [{runs: choir, on: building=east, count: 1}, {runs: choir, count: 2}]
  - when: {skew: 1, replicas: 3}
    say:
      en: |
        Before singer 3: east 1, west 1. Skew in east: 1 + 1 − 1 = **1**. In west: 1 + 1 − 1 = **1**. Both pass, and
        east has the emptier rooms.
      zh: 第 3 人到来前：east 1 人，west 1 人。去 east 的偏差：1 + 1 − 1 = **1**；去 west：1 + 1 − 1 = **1**。两边都能通过，east 的教室更空。
    proof: [{runs: choir, on: building=east, count: 2}, {runs: choir, count: 3}]
  - when: {skew: 1, replicas: 4}
    say:
      en: |
        Before singer 4: east 2, west 1. Skew in east: 2 + 1 − 1 = **2**. In west: 1 + 1 − 1 = **1**. 2 is more than 1,
        so only west passes.
      zh: 第 4 人到来前：east 2 人，west 1 人。去 east 的偏差：2 + 1 − 1 = **2**；去 west：1 + 1 − 1 = **1**。2 大于 1，只有 west 能通过。
    proof: [{runs: choir, on: building=east, count: 2}, {runs: choir, count: 4}]
  - when: {skew: 1, replicas: 5}
    say:
      en: |
        Before singer 5: east 2, west 2. Skew in east: 2 + 1 − 2 = **1**. In west: 2 + 1 − 2 = **1**. Both pass, and
        east has the emptier rooms.
      zh: 第 5 人到来前：east 2 人，west 2 人。去 east 的偏差：2 + 1 − 2 = **1**；去 west：2 + 1 − 2 = **1**。两边都能通过，east 的教室更空。
    proof: [{runs: choir, on: building=east, count: 3}, {runs: choir, count: 5}]
  - when: {skew: 2, replicas: 1}
    say:
      en: |
        Before singer 1: east 0, west 0. Skew in east: 0 + 1 − 0 = **1**. In west: 0 + 1 − 0 = **1**. Both pass, and
        east has the emptier rooms.
      zh: 第 1 人到来前：east 0 人，west 0 人。去 east 的偏差：0 + 1 − 0 = **1**；去 west：0 + 1 − 0 = **1**。两边都能通过，east 的教室更空。
    proof: [{runs: choir, on: building=east, count: 1}, {runs: choir, count: 1}]
  - when: {skew: 2, replicas: 2}
    say:
      en: |
        Before singer 2: east 1, west 0. Skew in east: 1 + 1 − 0 = **2**. In west: 0 + 1 − 0 = **1**. Both pass, and
        east has the emptier rooms.
      zh: 第 2 人到来前：east 1 人，west 0 人。去 east 的偏差：1 + 1 − 0 = **2**；去 west：0 + 1 − 0 = **1**。两边都能通过，east 的教室更空。
    proof: [{runs: choir, on: building=east, count: 2}, {runs: choir, count: 2}]
  - when: {skew: 2, replicas: 3}
    say:
      en: |
        Before singer 3: east 2, west 0. Skew in east: 2 + 1 − 0 = **3**. In west: 0 + 1 − 0 = **1**. 3 is more than 2,
        so only west passes.
      zh: 第 3 人到来前：east 2 人，west 0 人。去 east 的偏差：2 + 1 − 0 = **3**；去 west：0 + 1 − 0 = **1**。3 大于 2，只有 west 能通过。
    proof: [{runs: choir, on: building=east, count: 2}, {runs: choir, count: 3}]
  - when: {skew: 2, replicas: 4}
    say:
      en: |
        Before singer 4: east 2, west 1. Skew in east: 2 + 1 − 1 = **2**. In west: 1 + 1 − 1 = **1**. Both pass, and
        east has the emptier rooms.
      zh: 第 4 人到来前：east 2 人，west 1 人。去 east 的偏差：2 + 1 − 1 = **2**；去 west：1 + 1 − 1 = **1**。两边都能通过，east 的教室更空。
    proof: [{runs: choir, on: building=east, count: 3}, {runs: choir, count: 4}]
  - when: {skew: 2, replicas: 5}
    say:
      en: |
        Before singer 5: east 3, west 1. Skew in east: 3 + 1 − 1 = **3**. In west: 1 + 1 − 1 = **1**. 3 is more than 2,
        so only west passes.
      zh: 第 5 人到来前：east 3 人，west 1 人。去 east 的偏差：3 + 1 − 1 = **3**；去 west：1 + 1 − 1 = **1**。3 大于 2，只有 west 能通过。
    proof: [{runs: choir, on: building=east, count: 3}, {runs: choir, count: 5}]
