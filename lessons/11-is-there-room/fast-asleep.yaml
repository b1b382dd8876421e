format: 1
type: predict
title:
  en: Booked, and fast asleep
  zh: 占着桌子睡大觉
text:
  en: |
    In `$big` (4 CPUs), Xiao Ming requested 3 and is asleep, using almost none. In `$small` (2 CPUs), Li Si requested
    nothing and is using nearly all of it.

    Xiao Hong requests 2 CPUs. Where does she go?
  zh: |
    `$big` 有 4 个 CPU，小明请求了 3 个，却在睡觉，几乎没用。`$small` 有 2 个 CPU，李四什么也没请求，却快把它用光了。

    小红请求 2 个 CPU。她会去哪儿？

variants:
  big, small: [room-1, room-2]

nodes:
  $big: {cpu: 4}
  $small: {cpu: 2}
pods:
  xiao-ming: {node: $big, cpu: 3}
  li-si: {node: $small}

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
          resources:
            requests:
              cpu: 2

pod: xiao-hong
expect: $small
mistakes:
  $big:
    en: It looks empty, but 3 of its 4 CPUs are booked.
    zh: 看着很空，可 4 个 CPU 已经被订走了 3 个。
  Pending:
    en: Li Si is busy, but he booked nothing. Do the sum for his room again.
    zh: 李四是很忙，可他什么也没订。再算算他那间。
hints:
  - en: Ignore what each student *uses*. Add up only the requests.
    zh: 把讲“用了多少”的话全部划掉，再算。
why:
  en: |
    On paper, `$big` has 1 CPU free and `$small` has 2. Requests that are too large waste a node; requests that are
    missing overcrowd one.
  zh: 账面上，`$big` 只剩 1 个 CPU，`$small` 还剩 2 个。请求写得太大会浪费节点，不写又会把节点挤爆。
