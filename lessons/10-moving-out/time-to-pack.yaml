format: 1
type: yaml
title:
  en: Time to pack
  zh: 留点时间收拾
text:
  en: |
    If the roof leaks, Xiao Gang wants **$time.min minutes** to pack, and then he will go. He copied a toleration from
    a blog, and Kubernetes refuses it. Make it say what he means.
  zh: 万一屋顶漏雨，小刚想要 **$time.min 分钟**收拾行李，然后就走。他从博客上抄了一条容忍度，却被 Kubernetes 拒绝了。请把它改成他想表达的意思。

variants:
  time:
    - {min: 10, before: 599, sec: 600}
    - {min: 15, before: 899, sec: 900}
    - {min: 20, before: 1199, sec: 1200}

nodes:
  dorm-1: {}

files:
  xiao-gang.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: xiao-gang
    spec:
      containers:
        - name: student
          image: nginx
      tolerations:
        - key: leaks
          operator: Exists
          effect: NoSchedule
          tolerationSeconds: $time.min
may: [tolerations]

goals:
  - say:
      en: He is still there one second before the $time.min minutes end, whatever the value of the `leaks` taint.
      zh: 不论 `leaks` 污点的值是什么，离 $time.min 分钟还差一秒时，他都还在。
    after: ["kubectl taint node dorm-1 leaks=badly:NoExecute", {wait: $time.before}]
    stays: xiao-gang
    cases:
      - after: ["kubectl taint node dorm-1 leaks=slightly:NoExecute", {wait: $time.before}]
        stays: xiao-gang
  - say:
      en: At $time.min minutes, he has been evicted.
      zh: 满 $time.min 分钟时，他已被驱逐。
    after: ["kubectl taint node dorm-1 leaks=badly:NoExecute", {wait: $time.sec}]
    evicted: xiao-gang
hints:
  - en: Only one effect evicts a pod, so only one can have a time limit.
    zh: 只有一种效果会赶人，所以也只有它能配时限。
  - en: Look at the unit in the field's name.
    zh: 看看字段名里的单位。

solution:
  replace: {NoSchedule: NoExecute, "Seconds: $time.min": "Seconds: $time.sec"}
mistakes:
  minutes:
    answer: {replace: {NoSchedule: NoExecute}}
    say:
      en: Kubernetes accepts it now, but he is out too soon. The field counts seconds.
      zh: 现在 Kubernetes 接受了，可他走得太早。这个字段的单位是秒。
  for-ever:
    answer: {replace: {NoSchedule: NoExecute, "tolerationSeconds: $time.min": ""}}
    say:
      en: He stays too long. With no time limit, a toleration lasts for ever.
      zh: 他待得太久了。不写时限，容忍度就永远有效。
why:
  en: |
    `tolerationSeconds` delays an eviction, so it goes only with `NoExecute`. A `NoSchedule` taint evicts nobody, and
    leaves nothing to delay.
  zh: "`tolerationSeconds` 是用来推迟驱逐的，所以只能配 `NoExecute`。`NoSchedule` 不驱逐任何人，也就没什么可推迟的。"
