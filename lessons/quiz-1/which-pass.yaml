format: 1
type: multiple
title: {en: Read the expressions, zh: 读懂表达式}
text:
  en: Besides its built-in labels, a node has only `gen=$n` and `disk=ssd`. Tick every expression that it passes. They are in flow style.
  zh: 除了自带的标签，一个节点只有 `gen=$n` 和 `disk=ssd`。它能满足哪些表达式（均为流式写法）？全部勾选。

variants:
  n: [4, 5, 7]

options:
  - right: '`{key: gen, operator: Lt, values: ["10"]}`'
  - right: "`{key: gpu, operator: NotIn, values: [small]}`"
  - right: "`{key: disk, operator: In, values: [hdd, ssd]}`"
  - wrong: '`{key: gen, operator: Gt, values: ["$n"]}`'
    why: {en: "`Gt` is strict: $n is not greater than $n.", zh: "`Gt` 是严格大于，$n 不大于 $n。"}
  - wrong: "`{key: ssd, operator: Exists}`"
    why:
      en: "`Exists` looks for a key, and `ssd` is a value."
      zh: "`Exists` 找的是键，而 `ssd` 是值。"
  - wrong: "`{key: disk, operator: DoesNotExist}`"
    why: {en: The node does have a `disk` label., zh: 这个节点有 `disk` 标签。}
why:
  en: "`Lt` compares numbers, `NotIn` passes a missing label, and `In` needs only one of its values."
  zh: "`Lt` 按数字比较，`NotIn` 会放行没有该标签的节点，`In` 只需符合其中一个值。"
