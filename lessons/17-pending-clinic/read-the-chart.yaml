format: 1
type: multiple
title:
  en: Read the chart
  zh: 读病历
text:
  en: |
    This is all that you have. Tick what you can be sure of.

    ```text
    0/4 nodes are available: 1 Insufficient memory,
    1 node(s) had untolerated taint(s),
    1 node(s) were unschedulable, 2 Insufficient cpu.
    ```
  zh: |
    你手里只有这一条消息。勾选所有可以确定的说法。

    ```text
    0/4 nodes are available: 1 Insufficient memory,
    1 node(s) had untolerated taint(s),
    1 node(s) were unschedulable, 2 Insufficient cpu.
    ```

options:
  - right:
      en: One node is cordoned.
      zh: 有一个节点被封锁了。
  - right:
      en: One node is short of both CPU and memory.
      zh: 有一个节点 CPU 和内存都不够。
  - right:
      en: At least two nodes match its selector, if it has one.
      zh: 如果它有选择器，至少有两个节点符合。
  - wrong:
      en: The pod is two CPUs short.
      zh: 这个 Pod 还差两个 CPU。
    why:
      en: The 2 counts nodes. The message does not say by how much they fall short.
      zh: 这个 2 数的是节点。至于差多少，消息里没说。
  - wrong:
      en: The tainted node has enough CPU.
      zh: 带污点的那个节点 CPU 是够的。
    why:
      en: It failed on the taint, and its resources were never looked at.
      zh: 它在污点这一关就被淘汰了，资源根本没检查。
hints:
  - en: The counts add up to five, and there are four nodes. CPU and memory are checked by the same filter.
    zh: 数字加起来是五，节点却只有四个。CPU 和内存是同一道过滤检查的。
why:
  en: |
    One node is cordoned (`unschedulable`) and one is tainted. That leaves two, both short of CPU, so one of them is
    short of memory too. One filter can list several shortages. Labels are checked before resources, so those two
    passed any selector.
  zh: 一个被封锁（`unschedulable`），一个有污点，剩下两个都缺 CPU，所以其中一个还缺内存。同一道过滤可以列出好几种短缺。标签比资源先检查，所以这两个节点一定符合选择器。
