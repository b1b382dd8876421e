format: 1
type: predict
title: {en: But I wrote it down!, zh: 我明明写了呀！}
text:
  en: |
    Wang Wu needs a room with $thing.en. There are some in `$room`, and someone runs the command below to say so. Where
    does Wang Wu end up?
  zh: 王五要找有$thing.zh的教室。`$room` 里正好有，于是有人执行了下面这条命令。王五最后会在哪儿？

variants:
  room, other: [room-1, room-2]
  thing: [{en: drums, zh: 鼓}, {en: flutes, zh: 长笛}]

nodes:
  $room: {labels: {teacher: li}}
  $other: {labels: {teacher: wang, music: piano}}

files:
  wang-wu.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: wang-wu
    spec:
      containers:
        - name: student
          image: nginx
      nodeSelector:
        music: $thing.en
steps:
  - kubectl annotate node $room music=$thing.en
  - kubectl apply -f wang-wu.yaml

pod: wang-wu
expect: Pending
mistakes:
  $room:
    en: Read the command's verb again. Did that go on the door, or in the drawer?
    zh: 再看看命令里的动词。这句话是挂到了门上，还是放进了抽屉？
  $other:
    en: That door has the key `music`, but with another value. Both must match.
    zh: 这间的门牌上有 `music` 这个键，值却不一样。键和值都得对上。

hints:
  - en: A `nodeSelector` reads labels, and nothing else.
    zh: "`nodeSelector` 只看标签，别的一概不看。"
why:
  en: |
    An annotation selects nothing, even with the right key and value. With `kubectl label`, he would have had his seat.
  zh: 注解不参与挑选，键和值都对也没用。换成 `kubectl label`，他就有座位了。
