format: 1
type: choice
title:
  en: Two rooms are empty
  zh: 明明有两间空教室
text:
  en: |
    A pod has a disk that can be reached from one zone only. Where is more space needed?

    ```text
    0/3 nodes are available: 1 node(s) were unschedulable,
    2 node(s) didn't match PersistentVolume's node affinity.
    ```
  zh: |
    一个 Pod 带着一块只能在某个可用区里使用的磁盘。哪里需要腾出位置？

    ```text
    0/3 nodes are available: 1 node(s) were unschedulable,
    2 node(s) didn't match PersistentVolume's node affinity.
    ```

options:
  - right:
      en: In the zone of the disk
      zh: 磁盘所在的可用区
  - wrong:
      en: In the zone of the two open nodes
      zh: 那两个开着的节点所在的可用区
    why:
      en: They are not short of space. They cannot reach the disk.
      zh: 它们不缺位置，只是够不着磁盘。
  - wrong:
      en: In any zone, on a larger node
      zh: 哪个可用区都行，只要节点更大
    why:
      en: No node reports a lack of CPU or memory.
      zh: 没有哪个节点报告 CPU 或内存不够。
  - wrong:
      en: Nowhere, because the disk will soon be moved
      zh: 哪里都不用，磁盘很快会被搬过来
    why:
      en: The scheduler places pods. It does not move disks.
      zh: 调度器只安排 Pod，不搬磁盘。
why:
  en: The two open nodes are in the wrong zone. See whether the cordoned one is in the right zone, or add a node there.
  zh: 两个开着的节点都不在那个可用区。看看被封锁的那个在不在，或者在那里添加一个节点。
