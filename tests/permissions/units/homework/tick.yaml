format: 1
type: multiple
title: Tick
text: '@QUESTION@'
options:
  - {right: NodePorts}
  - {right: NodeName}
  - {wrong: '@QUESTION@', why: '@ANSWER@'}
why: '@ANSWER@'
