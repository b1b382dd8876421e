format: 1
type: order
title: {en: From fewest nodes to most, zh: 从挑剔到随和}
text:
  en: |
    A cluster has one node each with `disk=ssd`, `disk=nvme` and `disk=hdd`, and one with no `disk` label. Order these
    rules by how many nodes they let a pod use, **fewest first**.
  zh: 集群里有四个节点：`disk=ssd`、`disk=nvme`、`disk=hdd` 各一个，还有一个没有 `disk` 标签。按 Pod 可用的节点数给这些规则排序，**最少的在前**。

items:
  - item:
      en: "Required: `disk` is `In` `[ssd]`, and `In` `[nvme]`, in one term"
      zh: 硬性：同一项里既要求 `disk` `In` `[ssd]`，又要求 `In` `[nvme]`
    why:
      en: A label has one value, so no node passes both expressions.
      zh: 一个标签只有一个值，没有节点能同时满足这两个表达式。
  - item: {en: "A `nodeSelector` of `disk: ssd`", zh: "`nodeSelector` 写 `disk: ssd`"}
    why: {en: The selector lets one node through., zh: 这个选择器放行一个节点。}
  - item: {en: "Required: `disk` is `In` `[ssd, nvme]`", zh: "硬性：`disk` `In` `[ssd, nvme]`"}
    why: {en: "Either value will do, which makes two nodes.", zh: 两个值哪个都行，共两个节点。}
  - item: {en: "Required: `disk` is `NotIn` `[hdd]`", zh: "硬性：`disk` `NotIn` `[hdd]`"}
    why:
      en: "`NotIn` passes three, the node without the label included."
      zh: "`NotIn` 放行三个，包括没有这个标签的那个。"
  - item:
      en: "Preferred, weight 100: `disk` is `In` `[ssd]`"
      zh: 软性，权重 100：`disk` `In` `[ssd]`
    why: {en: "A preference rules out nothing, so all four remain.", zh: 偏好不排除任何节点，四个都可用。}
why:
  en: They allow 0, 1, 2, 3 and 4 nodes. Only hard rules shorten the list.
  zh: 依次是 0、1、2、3、4 个节点。只有硬性规则才会缩短名单。
