format: 1
type: yaml
title:
  en: Word for word
  zh: 逐字硬译
text:
  en: |
    The old `$app` kept one container to a host. Someone has translated its rule word for word, and Kubernetes refuses
    it. Make it do what it did before.
  zh: 原来的 `$app` 每台主机只跑一个容器。有人把这条规则逐字译了过来，却被 Kubernetes 拒绝了。请让它恢复原来的效果。

variants:
  app: [web, cart, search]

nodes:
  host-1: {}
  host-2: {}
pods:
  db: {node: host-1}

files:
  service.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: $app
    spec:
      replicas: 3
      selector:
        matchLabels:
          app: $app
      template:
        metadata:
          labels:
            app: $app
        spec:
          containers:
            - name: app
              image: nginx
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                - topologyKey: kubernetes.io/hostname
                  labelSelector:
                    matchLabels:
                      io.rancher.stack_service.name: shop/$app
may: [pod-affinity, labels]

goals:
  - say:
      en: Two replicas run, one to a host. The third waits for another host, whatever else runs there.
      zh: 两个副本在运行，每台主机一个。第三个等着新主机，那上面跑着别的什么都没关系。
    apart: $app
    also: [{runs: $app, count: 2}, {pending: $app, count: 1, because: InterPodAffinity}]
    cases:
      - before:
          - nodes:
              host-3: {}
          - pods:
              mail: {node: host-3}
        one_per_node: $app
hints:
  - en: A label's value cannot hold a `/`. But which labels do these pods really have?
    zh: 标签的值里不能有 `/`。不过，这些 Pod 身上到底有哪些标签？

solution:
  replace: {"io.rancher.stack_service.name: shop/$app": "app: $app"}
also_right:
  - replace: {shop/$app: shop-$app, "      labels:\n": "      labels:\n        io.rancher.stack_service.name: shop-$app\n"}
mistakes:
  matches-nobody:
    answer: {replace: {shop/$app: shop-$app}}
    say:
      en: It is accepted, but two replicas share a host. No pod has that label, so the rule avoids nobody.
      zh: 清单被接受了，可有两个副本挤在一台主机上。没有哪个 Pod 带这个标签，这条规则谁也没避开。
why:
  en: |
    There were two faults. Kubernetes reported the slash. It did not report that the selector matched no pod, because
    that is valid.
  zh: 错有两处。斜杠的错，Kubernetes 报了出来；选择器一个 Pod 也选不中，它却不会报，因为这是合法的。
