format: 1
type: predict
title: {en: Where does Zhang San sit?, zh: 张三坐哪间教室？}
text:
  en: Read Zhang San's form, then the signs on the doors. Click the place where he will end up.
  zh: 先看张三的报名表，再看各间教室的门牌。点一下他最后会待的地方。

variants:
  hers, empty, other: [room-1, room-2, room-3]

nodes:
  $hers: {labels: {teacher: wang}}
  $empty: {labels: {teacher: li}}
  $other: {labels: {assistant: wang}}
pods:
  xiao-hong: {node: $hers, cpu: 2, memory: 4Gi}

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
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - key: teacher
                    operator: In
                    values:
                      - wang
                      - zhao

pod: zhang-san
expect: $hers
mistakes:
  $other:
    en: That door does say `wang`, but under `assistant`. His rule reads only the label `teacher`.
    zh: 这间的门牌上确实有 `wang`，可那是 `assistant`。他的规则只看 `teacher` 这个标签。
  Pending:
    en: Nobody here is Teacher Zhao, true. But `In` asks for *one* of its values, not all of them.
    zh: 这里的确没有赵老师。不过 `In` 只要求符合其中一个值，不是全部。
hints:
  - en: Look only at the label called `teacher`. Is its value in his list?
    zh: 只看名叫 `teacher` 的那个标签。它的值在他的列表里吗？
why:
  en: Only `$hers` has a `teacher` from his list. It is the fullest room, but a rule that says *must* is settled first.
  zh: 只有 `$hers` 的 `teacher` 在他的列表里。它虽然最挤，但“必须”的规则先算，别的教室根本轮不到打分。
