format: 1
type: yaml
title: {en: "New enough, and not for testing", zh: 要够新，还不能是测试机}
text:
  en: |
    `api` may run only on nodes whose `gen` label is **$gen.min or more**, and never on a node that has a `testing`
    label, whatever its value. Replace `# ...` with the expressions.
  zh: "`api` 只能运行在 `gen` 标签**不小于 $gen.min** 的节点上，而且绝不能去带有 `testing` 标签的节点，不论值是什么。把 `# ...` 换成相应的表达式。"

variants:
  good, old, test: [node-a, node-b, node-c]
  gen: [{min: 4, below: 3}, {min: 6, below: 5}]

nodes:
  $good: {labels: {gen: $gen.min}}
  $old: {labels: {gen: $gen.below}}
  $test: {labels: {gen: 12, testing: load}}

files:
  api.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: api
    spec:
      containers:
        - name: app
          image: nginx
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  # ...
may: [node-affinity]

goals:
  - say: {en: "`api` runs on `$good`.", zh: "`api` 运行在 `$good` 上。"}
    runs: api
    on: $good
  - say:
      en: With `$good` cordoned it waits, even if a node joins that has another value of `testing`.
      zh: "`$good` 封锁后它就等着，新加入一个 `testing` 取别的值的节点也一样。"
    before: [kubectl cordon $good, {nodes: {node-d: {labels: {gen: 12, testing: soak}}}}]
    pending: api
  - say:
      en: Of any new nodes, it could use just those that the rule allows.
      zh: 有新节点加入时，它能用的恰好是规则允许的那些。
    before: [kubectl cordon $good $old $test, {nodes: {node-d: {labels: {gen: 12}}}}]
    runs: api
    cases:
      - before:
          - nodes:
              gen-1: {labels: {gen: 1}}
              gen-2: {labels: {gen: 2}}
              gen-4: {labels: {gen: 4}}
              gen-5: {labels: {gen: 5}}
              gen-7: {labels: {gen: 7}}
              gen-40: {labels: {gen: 40}}
              no-gen: {}
              on-trial: {labels: {gen: $gen.min, testing: ""}}
        could_use: api
        on: "gen>$gen.below,!testing"
        also: [{selects: api, on: "gen>$gen.below,!testing"}]

solution:
  fill: |
    - key: gen
      operator: Gt
      values:
        - "$gen.below"
    - key: testing
      operator: DoesNotExist
mistakes:
  off-by-one:
    answer: {from: solution, replace: {'"$gen.below"': '"$gen.min"'}}
    say:
      en: "`Gt` is strict, so this leaves out generation $gen.min itself."
      zh: "`Gt` 是严格大于，这样就把 $gen.min 本身漏掉了。"
why:
  en: |
    Both expressions share one term, so both must hold. "$gen.min or more" is `Gt` $gen.below, and `DoesNotExist` covers
    every value.
  zh: 两个表达式写在同一项里，就得同时满足。“不小于 $gen.min”就是 `Gt` $gen.below，而 `DoesNotExist` 不管值是什么。
