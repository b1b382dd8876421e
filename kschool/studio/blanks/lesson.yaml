format: 1
title: {en: Lesson, zh: 课程}
summary:
  en: A lesson on how Kubernetes places pods.
  zh: 一节关于 Kubernetes 如何调度 Pod 的课。
minutes: 15
languages: [en, zh]
screens: []
