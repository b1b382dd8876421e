format: 1
type: yaml
title:
  en: The lowest priority
  zh: 最低的优先级
text:
  en: |
    The film club may use a room, but must give it up to anyone else, even a student with no priority class. In
    the empty file, write a PriorityClass called `$name`. The club's pod already names it.
  zh: 电影社可以用教室，但谁来了都得让，哪怕对方没有优先级类。请在空文件里写一个名叫 `$name` 的优先级类。电影社的 Pod 已经写上了这个名字。

variants:
  name: [spare-time, after-school]

nodes:
  room-1: {cpu: 2}

files:
  class.yaml: ""
  film-club.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: film-club
    spec:
      containers:
        - name: student
          image: nginx
          resources:
            requests:
              cpu: 2
      priorityClassName: $name
may: [settings]

goals:
  - say:
      en: The film club has the room, until Li Si, who has no priority class, arrives and preempts it.
      zh: 电影社先用着教室；没有优先级类的李四一来，就把它抢占。
    runs: film-club
    cases:
      - after: [{pods: {li-si: {cpu: 2}}}]
        preempted: film-club
        by: li-si
hints:
  - en: "A PriorityClass needs `apiVersion: scheduling.k8s.io/v1`, `kind`, a name under `metadata`, and a `value`. It has no `spec`."
    zh: "优先级类要有 `apiVersion: scheduling.k8s.io/v1`、`kind`、`metadata` 下的名字，还有 `value`。它没有 `spec`。"
  - en: A pod with no priority class has priority 0. Which numbers are lower than that?
    zh: 没有优先级类的 Pod，优先级是 0。什么数比 0 还小？

solution:
  files:
    class.yaml: |
      apiVersion: scheduling.k8s.io/v1
      kind: PriorityClass
      metadata:
        name: $name
      value: -10
mistakes:
  zero:
    answer: {from: solution, replace: {"-10": "0"}}
    say:
      en: Li Si has priority 0 too, and equals do not preempt each other. Go lower.
      zh: 李四的优先级也是 0，平级之间不抢占。再低一些。
why:
  en: |
    A negative priority is below every pod that has no priority class. Real clusters use this to fill spare space
    with work that can stop at any time.
  zh: 负的优先级比所有没写优先级类的 Pod 都低。真实集群就用这个办法，让随时可以中断的任务去填补空闲的资源。
