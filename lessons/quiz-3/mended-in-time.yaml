format: 1
type: multiple
title:
  en: Fixed after $time.min minutes
  zh: $time.min 分钟后修好了
text:
  en: |
    A `leaks:NoExecute` taint is put on the room, and removed $time.min minutes later. Four lone pods lived there.
    Tick those that are still there an hour after that.
  zh: 宿舍被加上了 `leaks:NoExecute` 污点，$time.min 分钟后又去掉了。里面原本住着四个单独的 Pod。再过一个小时，哪些还在？

variants:
  time: [{min: 10, sec: 600, less: 400, more: 900}, {min: 20, sec: 1200, less: 900, more: 1800}]

nodes:
  dorm-1: {}
pods:
  li-si: {spec: {tolerations: [{key: leaks, effect: NoExecute, tolerationSeconds: $time.more}]}}
  xiao-hua: {spec: {tolerations: [{key: leaks, effect: NoExecute}]}}
  wang-wu: {spec: {tolerations: [{key: leaks, effect: NoExecute, tolerationSeconds: $time.less}]}}
  xiao-gang: {}
proof:
  - after: ["kubectl taint node dorm-1 leaks:NoExecute", {wait: $time.sec}, kubectl taint node dorm-1 leaks-, {wait: 3600}]
    stays: [li-si, xiao-hua]
    also: [{evicted: [wang-wu, xiao-gang], count: 2}]

options:
  - right:
      en: Li Si, who tolerates it for $time.more seconds
      zh: 李四：能容忍 $time.more 秒
  - right:
      en: Xiao Hua, who tolerates it with no time limit
      zh: 小华：能容忍，没写时限
  - wrong:
      en: Wang Wu, who tolerates it for $time.less seconds
      zh: 王五：能容忍 $time.less 秒
    why:
      en: His time ran out before the repair, and an evicted pod does not come back.
      zh: 还没修好他的时限就到了，而被驱逐的 Pod 不会回来。
  - wrong:
      en: Xiao Gang, who wrote no tolerations
      zh: 小刚：什么容忍度都没写
    why:
      en: He went at once. The default 300 seconds are only for nodes that are not ready or unreachable.
      zh: 他当场就走了。默认的 300 秒只针对未就绪和失联的节点。
why:
  en: Removing the taint cancels any countdown that is still running. No time limit means for ever.
  zh: 污点一去掉，还没走完的倒计时就取消了。不写时限就是永远。
