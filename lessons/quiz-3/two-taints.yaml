format: 1
type: predict
title:
  en: Two notices on one door
  zh: 一扇门上两张告示
text:
  en: Xiao Hua needs a bed. Compare her form with the taints on the board. Where does she end up?
  zh: 小华需要一张床。对照她的住宿表和看板上的污点，她最后会在哪儿？

variants:
  both, value, fine: [dorm-1, dorm-2, dorm-3]

nodes:
  $both: {taints: ["snores=softly:NoSchedule", "cold=very:NoSchedule"]}
  $value: {taints: "snores=loudly:NoSchedule"}
  $fine: {taints: ["snores=softly:NoSchedule", "cold=very:PreferNoSchedule"]}

files:
  xiao-hua.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: xiao-hua
    spec:
      containers:
        - name: student
          image: nginx
      tolerations:
        - key: snores
          value: softly

pod: xiao-hua
expect: $fine
why:
  en: |
    She tolerates only `snores=softly`. Any other `NoSchedule` taint rules a room out, but `PreferNoSchedule` does
    not.
  zh: 她只容忍 `snores=softly`。别的 `NoSchedule` 污点只要有一个，宿舍就被淘汰；`PreferNoSchedule` 则不会。
