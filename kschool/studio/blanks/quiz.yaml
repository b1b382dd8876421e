format: 1
title: {en: Quiz, zh: 测验}
summary:
  en: Questions on how Kubernetes places pods.
  zh: 几道关于 Kubernetes 如何调度 Pod 的题。
minutes: 10
languages: [en, zh]
pools: []
