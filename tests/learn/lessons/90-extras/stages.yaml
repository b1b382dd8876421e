format: 1
type: order
title: Stages
text: Put them in order.
items:
  - {item: Filter, why: SECRET-FIRST}
  - {item: Score, why: SECRET-SECOND}
  - {item: Bind, why: SECRET-THIRD}
why: SECRET-WHY
