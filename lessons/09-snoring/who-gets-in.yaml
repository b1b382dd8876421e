format: 1
type: multiple
title: {en: Who gets into the staff room?, zh: 谁进得了教工休息室？}
text:
  en: |
    The only node with space has the taint `node-role.kubernetes.io/control-plane:NoSchedule`. Five pods arrive, each
    with one of these tolerations. Tick every one that gets in.
  zh: |
    唯一有空位的节点带着污点 `node-role.kubernetes.io/control-plane:NoSchedule`。来了五个 Pod，各带下面的一条容忍度。勾选所有进得去的。

nodes:
  staff-room: {taints: node-role.kubernetes.io/control-plane:NoSchedule}
proof:
  - say:
      en: The five pods arrive
      zh: 五个 Pod 来了
    after:
      - pods:
          by-key: {spec: {tolerations: [{key: node-role.kubernetes.io/control-plane, operator: Exists}]}}
          by-effect: {spec: {tolerations: [{effect: NoSchedule, operator: Exists}]}}
          anything: {spec: {tolerations: [{operator: Exists}]}}
          old-key: {spec: {tolerations: [{key: node-role.kubernetes.io/master, operator: Exists}]}}
          other-effect: {spec: {tolerations: [{key: node-role.kubernetes.io/control-plane, effect: NoExecute}]}}
    runs: [by-key, by-effect, anything]
    also: [{pending: [old-key, other-effect]}]

options:
  - right: "`key: node-role.kubernetes.io/control-plane, operator: Exists`"
  - right: "`effect: NoSchedule, operator: Exists`"
  - right: "`operator: Exists`"
  - wrong: "`key: node-role.kubernetes.io/master, operator: Exists`"
    why:
      en: Keys are compared letter by letter, and `master` is not `control-plane`.
      zh: 键是逐字比较的，`master` 不是 `control-plane`。
  - wrong: "`key: node-role.kubernetes.io/control-plane, effect: NoExecute`"
    why:
      en: An effect that is written must be the same. Tolerating `NoExecute` does not cover `NoSchedule`.
      zh: 效果只要写了就必须相同。容忍 `NoExecute`，并不包括 `NoSchedule`。
hints:
  - en: A key or effect that is left out matches anything. One that is written must match exactly.
    zh: 键或效果不写，就是什么都匹配；写了，就必须一字不差。
why:
  en: |
    A missing effect matches every effect, and `Exists` with no key matches every key. A toleration with neither
    opens every door, so keep it for the few pods that really belong on all nodes.
  zh: |
    不写效果就匹配所有效果，`Exists` 不写键就匹配所有键。两样都不写，就能打开集群里的每一扇门，只该留给少数确实要上所有节点的 Pod。
