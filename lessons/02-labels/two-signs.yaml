format: 1
type: predict
title: {en: Two things on her list, zh: 她要的有两样}
text:
  en: Xiao Hong asks for two labels. Read the doors, and click the place where she ends up.
  zh: 小红要求两个标签。看看各间教室的门牌，点一下她最后会待的地方。

variants:
  both, teacher, piano: [room-3, room-1, room-2]

nodes:
  $both: {labels: {teacher: wang, music: piano, building: east}}
  $teacher: {labels: {teacher: wang}}
  $piano: {labels: {teacher: li, music: piano}}
pods:
  li-si: {node: $both, cpu: 2, memory: 4Gi}

files:
  xiao-hong.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: xiao-hong
    spec:
      containers:
        - name: student
          image: nginx
      nodeSelector:
        teacher: wang
        music: piano

pod: xiao-hong
expect: $both
mistakes:
  $teacher:
    en: The right teacher, but no piano. Half a match is no match.
    zh: 老师对了，可是没有钢琴。只符合一半，就是不符合。
  $piano:
    en: There is a piano, but `teacher` has the wrong value. She needs both.
    zh: 钢琴有了，可 `teacher` 的值不对。她两样都要。
  Pending:
    en: A door may have more signs than she asks for. Is there one with both of hers?
    zh: 门牌比她要的多，并不碍事。有没有哪间两样都齐？

hints:
  - en: Take her labels one at a time, and cross out each room that lacks it.
    zh: 把她要的标签逐个拿来对，缺哪个就划掉哪间。
why:
  en: Only `$both` has both labels. Its extra sign does no harm, and the emptier rooms never get as far as scoring.
  zh: 只有 `$both` 两个标签都有。多一块门牌不碍事；另外两间虽然更空，却轮不到打分。
