format: 1
type: predict
title:
  en: Near a friend
  zh: 离朋友近一点
text:
  en: |
    Xiao Hong has requested all the CPU in her room. Li Si has requested half of his. Where does Zhang San end up?
  zh: 小红请求了她那间教室的全部 CPU，李四请求了他那间的一半。张三最后会在哪儿？

variants:
  hers, near, far: [room-1, room-2, room-3]
  up, down: [2, 1]

nodes:
  $hers: {labels: {floor: "$up"}}
  $near: {labels: {floor: "$up"}}
  $far: {labels: {floor: "$down"}}
pods:
  xiao-hong: {node: $hers, cpu: 4}
  li-si: {node: $near, cpu: 2}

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
          resources:
            requests:
              cpu: 1
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: xiao-hong
              topologyKey: floor

pod: zhang-san
expect: $near
why:
  en: The `topologyKey` asks for her floor, not her room. One room on that floor has space.
  zh: "`topologyKey` 要求的是同一层，不是同一间。那一层还有一间坐得下。"
