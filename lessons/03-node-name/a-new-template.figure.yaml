format: 1
prompt:
  en: Go through the steps, and watch the band.
  zh: 一步一步往下点，留意乐队。
nodes:
  room-1: {labels: {music: piano}}
  room-2: {labels: {music: drums}}
show: output
play:
  - do: kubectl create deployment band --image=nginx --replicas=2
    say:
      en: Without `--dry-run`, the Deployment is made at once. It has no rule yet, so its pods use both rooms.
      zh: 不加 `--dry-run`，Deployment 立刻就创建了。它还没有规则，两间教室各坐一个。
    proof: {one_per_node: band}
  - do: |
      kubectl patch deployment band -p '{"spec": {"template": {"spec": {"nodeSelector": {"music": "drums"}}}}}'
    say:
      en: The template now has a `nodeSelector`. No pod moved. Two new pods have replaced the old ones.
      zh: 模板里有了 `nodeSelector`。没有哪个 Pod 搬家，是两个新 Pod 顶替了旧的。
    proof: {runs: band, on: room-2, count: 2}
  - do: kubectl scale deployment band --replicas=4
    say:
      en: "`scale` changes only `replicas`. The new pods copy the same template."
      zh: "`scale` 只改 `replicas`。新来的 Pod 照抄同一个模板。"
    proof: {runs: band, on: room-2, count: 4}
