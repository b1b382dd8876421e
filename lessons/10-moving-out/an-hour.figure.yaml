format: 1
prompt:
  en: "`sleep` waits so many seconds. Let the time pass. Then switch the time limit off."
  zh: "`sleep` 表示等待多少秒。让时间往前走，再把时限关掉试试。"
controls:
  limit: {switch: on}
  seconds: {slide: [0, 900, 1800, 2700, 3599, 3600, 7200]}
nodes:
  dorm-1: {}
pod: li-si
spec: |
  tolerations:
  - key: leaks
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 3600  # if limit
after:
  - kubectl taint node dorm-1 leaks=badly:NoExecute
  - wait: $seconds
show: clock
captions:
  - when: {limit: off}
    say: {en: "With no limit, Li Si stays for ever.", zh: 没有时限，李四可以一直住下去。}
    proof: {runs: li-si}
  - when: {seconds: 0-3599}
    say: {en: His hour began when the taint was added. It is not over yet., zh: 这一个小时从加上污点时算起，现在还没到。}
    proof: {runs: li-si}
  - say: {en: "The hour is over, and he is evicted.", zh: 一个小时到了，他被驱逐了。}
    proof: {evicted: li-si, by: taint}
