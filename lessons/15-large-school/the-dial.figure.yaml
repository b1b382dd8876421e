format: 1
prompt:
  en: There are 300 rooms, and only 3 are labs. Turn the dial. Then make Li Si ask for a lab.
  zh: 一共 300 间教室，其中只有 3 间实验室。调一调旋钮，再让李四只去实验室。
controls:
  share: {slide: [0, 10, 40, 70, 100], start: 40}
  lab: {switch: off}
nodes:
  room: {count: 297}
  science: {count: 3, labels: {use: lab}}
pod: li-si
spec: |
  nodeSelector:  # if lab
    use: lab
files:
  scheduler.yaml: |
    apiVersion: kubescheduler.config.k8s.io/v1
    kind: KubeSchedulerConfiguration
    percentageOfNodesToScore: $share
about: li-si
captions:
  - when: {lab: on}
    say:
      en: Only 3 rooms pass, so the list never fills. All 300 are tried, whatever the dial says.
      zh: 只有 3 间能通过，名单一直凑不满。不管旋钮调到多少，300 间都要试一遍。
    proof: {examined: li-si, nodes: 300, feasible: 3}
  - when: {share: 0}
    say:
      en: "0 means the default: 50 − 2 = 48%, which is 144 rooms."
      zh: 0 表示用默认值：50 − 2 = 48%，即 144 间。
    proof: {examined: li-si, feasible: 144}
  - when: {share: 10}
    say:
      en: 10% is 30 rooms, but the list is never cut below 100.
      zh: 10% 是 30 间，但名单不会被压到 100 间以下。
    proof: {examined: li-si, feasible: 100}
  - when: {share: 40}
    say:
      en: 40% of 300 is 120. The other 180 rooms are not looked at.
      zh: 300 的 40% 是 120 间，其余 180 间不会被查看。
    proof: {examined: li-si, feasible: 120}
  - when: {share: 70}
    say:
      en: 70% of 300 is 210, which is more work than the default.
      zh: 300 的 70% 是 210 间，比默认值还费事。
    proof: {examined: li-si, feasible: 210}
  - when: {share: 100}
    say:
      en: All 300 rooms are scored, so the best one cannot be missed.
      zh: 300 间全都打分，最好的那间不会被错过。
    proof: {examined: li-si, feasible: 300}
