format: 1
type: yaml
title:
  en: One thing after another
  zh: 一病刚好，一病又起
text:
  en: |
    Zhang San belongs in the lab, and nowhere else. His form looks right at a glance. Fix the problem that
    the event names, then read the event again. You will find it under **The real event** in the why panel, or with
    `kubectl describe pod zhang-san`.
  zh: 张三该去实验室，别处都不行。他的报名表乍一看没毛病。先治事件里说的那个问题，然后再读一遍事件。事件在看板下方的**真实事件**里，也可以用 `kubectl describe pod zhang-san` 查看。

variants:
  subject: [{right: chemistry, wrong: Chemistry}, {right: physics, wrong: Physics}]

nodes:
  lab: {labels: {subject: $subject.right}, taints: "goggles=required:NoSchedule"}
  room-1: {}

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
      nodeSelector:
        subject: $subject.wrong
      tolerations:
        - key: goggles
          effect: NoSchedule
may: [tolerations, node-selector, node-affinity]

goals:
  - say:
      en: Zhang San is in `lab`.
      zh: 张三进了 `lab`。
    runs: zhang-san
    on: lab
  - say:
      en: If the lab is closed, he waits, even if another subject's room opens.
      zh: 实验室关门时，就算别的科目的教室开了，他也等着。
    before: [kubectl cordon lab, {nodes: {annexe: {labels: {subject: art}}}}]
    pending: zhang-san
hints:
  - en: A toleration with no `operator` means `Equal`. Equal to what?
    zh: 容忍度不写 `operator` 就是 `Equal`。那它等于什么呢？
  - en: Compare his selector with the sign on the lab, letter by letter.
    zh: 把他的选择器和实验室的门牌逐个字母对一遍。

solution:
  replace: {$subject.wrong: $subject.right, "- key: goggles": "- key: goggles\n      value: required"}
also_right:
  - replace: {$subject.wrong: $subject.right, "- key: goggles": "- key: goggles\n      operator: Exists"}
  - replace: {$subject.wrong: $subject.right, "effect: NoSchedule": "operator: Exists"}
mistakes:
  half-cured:
    answer: {replace: {"- key: goggles": "- key: goggles\n      operator: Exists"}}
    say:
      en: |
        He is still Pending, so one of two faults is left. Read the event again. The lab reports only the first filter
        that he fails.
      zh: 他还是 Pending，说明两个毛病还剩一个。再读一遍事件：实验室只报告他没通过的第一道过滤。
  no-selector:
    answer: {from: solution, replace: {"  nodeSelector:\n    subject: $subject.right\n": ""}}
    say:
      en: Without a selector he can end up in any room. Correct the rule rather than removing it.
      zh: 没了选择器，他去哪间都有可能。规则要修好，而不是删掉。
why:
  en: |
    The toleration matched only an empty value, and that hid the capital letter in the selector. When a fix changes
    the message, you are making progress.
  zh: 那条容忍度只匹配空值，这个毛病又盖住了选择器里的大写字母。改完之后消息变了，就说明有进展。
