format: 1
type: predict
title: {en: A selector and two terms, zh: 一个选择器，两项条件}
text: {en: "Where does `api` end up?", zh: "`api` 最后会在哪儿？"}

variants:
  right, dev, plain: [node-a, node-b, node-c]

nodes:
  $right: {labels: {env: prod, disk: hdd, gpu: small}}
  $dev: {labels: {env: dev, disk: ssd, gpu: small}}
  $plain: {labels: {env: prod, disk: hdd}}
pods:
  db: {node: $right, cpu: 2, memory: 4Gi}

files:
  api.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: api
    spec:
      containers:
        - name: app
          image: nginx
      nodeSelector:
        env: prod
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - key: disk
                    operator: In
                    values:
                      - ssd
              - matchExpressions:
                  - key: gpu
                    operator: Exists

pod: api
expect: $right
why:
  en: |
    The selector must hold, which rules out `$dev`. Then either term will do: `$right` passes the second, and `$plain`
    neither.
  zh: 选择器必须满足，`$dev` 因此出局。两项条件满足一项即可：`$right` 满足第二项，`$plain` 一项也不满足。
