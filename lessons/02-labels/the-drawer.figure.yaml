format: 1
prompt:
  en: Put the same words on the door, and then in the drawer.
  zh: 同样一句话，先挂到门上，再放进抽屉。
controls:
  verb: [label, annotate]
nodes:
  room-1: {}
  room-2: {}
before:
  - kubectl $verb node room-2 window=south
pod: li-si
spec: |
  nodeSelector:
    window: south
captions:
  - when: {verb: label}
    say: {en: "A label is on the door, where the selector finds it.", zh: 标签挂在门上，选择器找得到。}
    proof: {runs: li-si, on: room-2}
  - say:
      en: The key and value are the same, but a selector cannot see an annotation. Li Si waits.
      zh: 键和值都没变，可选择器看不到注解。李四只能等。
    proof: {pending: li-si}
