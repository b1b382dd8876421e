format: 1
title:
  en: Hands-on exam
  zh: 实操考试
summary:
  en: Eight tasks against the clock, with a terminal and an editor. No analogies, and no board until the review.
    It needs the core path, and lessons 8, 12, 13 and 18.
  zh: 限时完成八项任务，只有终端和编辑器。没有类比，交卷之前也看不到看板。需要先学完核心路线，以及第 8、12、13、18 课。
minutes: 60
exam: true
look: plain

pools:
  - from: [fast-disks, gpu-training, spot-first, across-zones, kernel-upgrade, second-disk, checkout-first, every-node]
