format: 1
prompt:
  en: Pick a rule book for Xiao Hong.
  zh: 给小红挑一本规章。
controls:
  profile: [default-scheduler, winter, summer]
nodes:
  room-1: {}
  room-2: {}
pods:
  wang-wu: {node: room-1, cpu: 2, memory: 4Gi}
pod: {xiao-hong: {cpu: 1, memory: 2Gi}}
spec: |
  schedulerName: $profile
files:
  scheduler.yaml: |
    apiVersion: kubescheduler.config.k8s.io/v1
    kind: KubeSchedulerConfiguration
    profiles:
    - schedulerName: default-scheduler
    - schedulerName: winter
      pluginConfig:
      - name: NodeResourcesFit
        args:
          scoringStrategy:
            type: MostAllocated
about: xiao-hong
show: scores
captions:
  - when: {profile: default-scheduler}
    say:
      en: The default favours the emptier room.
      zh: 默认方案偏爱更空的教室。
    proof: {runs: xiao-hong, on: room-2}
  - when: {profile: winter}
    say:
      en: "`winter` favours the fuller room, so `room-2` stays empty."
      zh: "`winter` 偏爱更满的教室，于是 `room-2` 一直空着。"
    proof: {runs: xiao-hong, on: room-1}
  - say:
      en: No profile is called `summer`. Nobody reads her form, so she waits, with no error.
      zh: 没有叫 `summer` 的方案。没人看她的报名表，她只会一直等，连报错都没有。
    proof: {runs: xiao-hong, count: 0}
