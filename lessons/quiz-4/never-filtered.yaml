format: 1
type: multiple
title:
  en: Never even tried
  zh: 连试都没试
text:
  en: These four pods have no node. Tick each one for which no filter has been run.
  zh: 这四个 Pod 都还没有节点。哪些是连一道过滤都没跑过的？

options:
  - right:
      en: It had two scheduling gates, and one has been removed.
      zh: 原有两道调度门控，已经去掉了一道。
  - right:
      en: Its `schedulerName` matches no running scheduler or profile.
      zh: 它的 `schedulerName` 和任何在运行的调度器、配置方案都对不上。
  - wrong:
      en: It has reached PostFilter, and found no victims.
      zh: 它走到了 PostFilter，没找到可抢占的对象。
    why:
      en: PostFilter runs after the filters have refused every node.
      zh: 所有节点都被过滤掉之后，才会运行 PostFilter。
  - wrong:
      en: It is being made to wait at Permit.
      zh: 它正在 Permit 那里等待。
    why:
      en: By Permit, a node has already been chosen.
      zh: 到了 Permit，节点早已选好。
why:
  en: |
    One gate is enough to keep a pod out of the queue, and a scheduler takes only the pods that name one of its
    profiles.
  zh: 只要还有一道门控，Pod 就进不了队列；而调度器只接手指定了它的配置方案的 Pod。
