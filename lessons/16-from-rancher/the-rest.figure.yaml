format: 1
prompt:
  en: "The host had `require_any: team=data`, and now has a taint. Find what lets the pod in."
  zh: "这台主机原来带着 `require_any: team=data`，现在换成了污点。找找看，什么才能让 Pod 进去。"
controls:
  labelled: {switch: on}
  tolerates: {switch: off}
nodes:
  host-1: {}
before:
  - kubectl taint node host-1 team=data:NoSchedule
files:
  report.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: report
      labels:  # if labelled
        team: data
    spec:
      tolerations:  # if tolerates
      - key: team
        value: data
        effect: NoSchedule
      containers:  # hide
      - {name: app, image: nginx}
about: report
captions:
  - when: {tolerates: on}
    say:
      en: The toleration lets it in, with or without the label.
      zh: 有了容忍度就能进，带不带标签都一样。
    proof: {runs: report}
  - when: {labelled: on}
    say:
      en: This label was enough for Cattle. A taint does not read labels, so the pod waits.
      zh: 在 Cattle 里有这个标签就够了。可污点不看标签，Pod 只能等。
    proof: {pending: report, because: TaintToleration}
  - say:
      en: Both systems keep this pod out.
      zh: 这样的 Pod，两个系统都不会放进去。
    proof: {pending: report, because: TaintToleration}
