format: 1
type: order
title: {en: How bad is the snoring?, zh: 呼噜有多响？}
text:
  en: Xiao Gang has no tolerations. Put these rooms in order for him, from the most welcoming to the least.
  zh: 小刚没有任何容忍度。把这几间宿舍排个序：对他最友好的在前，最不友好的在后。

items:
  - item: {en: No taint, zh: 没有污点}
    why:
      en: With no taint, nothing counts against the room.
      zh: 没有污点，这间宿舍就没有任何不利之处。
  - item: "`PreferNoSchedule`"
    why:
      en: '`PreferNoSchedule` is "I would rather not": the room loses points, but he takes it if he has to.'
      zh: "`PreferNoSchedule` 是“能不住就不住”：宿舍会被扣分，实在没别处他也会住。"
  - item: "`NoSchedule`"
    why:
      en: "`NoSchedule` is \"I won't move in\": the room is filtered out, but if he lives there already, he stays."
      zh: "`NoSchedule` 是“我不搬进去”：宿舍会被过滤掉，但已经住下的不用走。"
  - item: "`NoExecute`"
    why:
      en: '`NoExecute` is "I am leaving tonight": it stops him moving in, and evicts him if he is there.'
      zh: "`NoExecute` 是“今晚就搬走”：不但住不进去，住着的也会被驱逐。"
hints:
  - en: One effect is only a preference. One is about new pods. One reaches pods that are already running.
    zh: 一种只是偏好，一种只管新来的 Pod，还有一种连正在运行的 Pod 也管。
why:
  en: "`PreferNoSchedule` lowers the score, `NoSchedule` filters, and `NoExecute` filters and evicts. Moving out is the next lesson."
  zh: "`PreferNoSchedule` 扣分，`NoSchedule` 过滤，`NoExecute` 既过滤又驱逐。搬走的事，下一课再讲。"
