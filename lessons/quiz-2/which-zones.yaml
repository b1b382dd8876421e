format: 1
type: multiple
title: {en: "Where may the next one go?", zh: 下一个可以去哪儿？}
text:
  en: |
    The `web` pods in zones `a`, `b`, `c` and `d` number **$n.a, $n.b, $n.c and $n.d**. They spread by zone with
    `maxSkew: 2` and `DoNotSchedule`. Tick every zone that may take the next one.
  zh: "可用区 `a`、`b`、`c`、`d` 里，`web` 的 Pod 分别有 **$n.a、$n.b、$n.c、$n.d** 个。它们按可用区分布，约束是 `maxSkew: 2` 加 `DoNotSchedule`。下一个 Pod 可以去哪些可用区？全部勾选。"

variants:
  n: [{a: 3, b: 1, c: 1, d: 2}, {a: 5, b: 3, c: 4, d: 4}, {a: 2, b: 0, c: 1, d: 0}]

options:
  - wrong: {en: Zone `a`, zh: 可用区 `a`}
    why:
      en: It is already 2 ahead of `b`, and the new pod would make that 3.
      zh: 它已经比 `b` 多 2 个，再加一个就是 3。
  - right: {en: Zone `b`, zh: 可用区 `b`}
  - right: {en: Zone `c`, zh: 可用区 `c`}
  - right: {en: Zone `d`, zh: 可用区 `d`}
why:
  en: Count the new pod in, and compare with the smallest zone, which has $n.b. Only `a` would be more than 2 ahead.
  zh: 把新 Pod 算进去，再和最少的可用区（$n.b 个）比较。只有 `a` 的差距会超过 2。
