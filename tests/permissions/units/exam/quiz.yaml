format: 1
title: '@TITLE@'
summary: '@TITLE@'
minutes: 30
languages: [en]
pools:
  - from: [homework/must, homework/close, homework/guess, homework/tick, homework/stages]
