format: 1
title: '@TITLE@'
summary: '@TITLE@'
minutes: 5
languages: [en]
screens:
  - story: story
  - exercise: must
  - exercise: close
  - exercise: guess
  - exercise: tick
  - exercise: stages
  - recap: recap
glossary:
  - {term: '@QUESTION@', analogy: '@QUESTION@', meaning: '@QUESTION@'}
