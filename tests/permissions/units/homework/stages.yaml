format: 1
type: order
title: Stages
text: '@QUESTION@'
items:
  - {item: '@QUESTION@', why: '@ANSWER@'}
  - {item: Score, why: '@ANSWER@'}
  - {item: Bind, why: '@ANSWER@'}
why: '@ANSWER@'
