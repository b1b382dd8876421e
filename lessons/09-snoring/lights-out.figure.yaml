format: 1
prompt:
  en: Switch the taint on before Xiao Gang arrives.
  zh: 在小刚到来之前，把污点打开。
controls:
  taint: {switch: off}
nodes:
  dorm-1: {}
  dorm-2: {}
pods:
  xiao-ming: {node: dorm-1}
  li-si: {node: dorm-2, cpu: 2, memory: 4Gi}
before:
  - kubectl taint node dorm-1 snores=loudly:NoSchedule  # if taint
pod: xiao-gang
show: filters
captions:
  - when: {taint: off}
    say:
      en: Xiao Gang gets the emptier room, next to Xiao Ming.
      zh: 小刚被分到更空的那间，正好挨着小明。
    proof: {runs: xiao-gang, on: dorm-1}
  - say:
      en: The taint keeps Xiao Gang out. Xiao Ming was there first, and stays.
      zh: 污点挡住了小刚。小明早就住下了，不用走。
    proof: [{could_use: xiao-gang, on: dorm-2}, {stays: xiao-ming}]
