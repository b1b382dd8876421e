format: 1
title: A quiz
summary: It draws on the extras.
minutes: 5
languages: [en]
pools:
  - from: [90-extras/must, 90-extras/close, 90-extras/guess, 90-extras/stages, own]
