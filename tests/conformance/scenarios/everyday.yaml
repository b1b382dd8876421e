name: everyday-one-per-node-rollout
about: A rollout blocked by its own anti-affinity.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: w1, labels: {disk: ssd, zone: a}}, spec: {}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: w2, labels: {disk: hdd, zone: b}}, spec: {}}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web}
  spec:
    replicas: 2
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        containers: [{name: main, image: nginx, resources: {}}]
        affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: web}}}]}}
steps:
- kubectl: set image deploy web main=nginx:1.27
- kubectl: get deploy web -o wide
- kubectl: rollout status deploy/web --watch=false
- kubectl: 'patch deploy web -p ''{"spec":{"strategy":{"rollingUpdate":{"maxSurge":0,"maxUnavailable":0}}}}'' '
- kubectl: 'patch deploy web -p ''{"spec":{"strategy":{"type":"Recreate"}}}'' '
- kubectl: rollout undo deploy web --to-revision=1
- kubectl: rollout history deploy web
---
name: everyday-cordon-by-label
about: Cordon and uncordon several nodes.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: w1, labels: {disk: ssd, zone: a}}, spec: {}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: w2, labels: {disk: hdd, zone: b}}, spec: {}}
steps:
- kubectl: cordon -l disk=ssd
- kubectl: cordon w1 w2
- kubectl: uncordon node/w1 node/w2
- kubectl: cordon node w1
- kubectl: uncordon w1 -l disk=ssd
- kubectl: cordon -l disk=none
- kubectl: cordon w2 --dry-run=server
- kubectl: taint node w1 node.kubernetes.io/unschedulable-
- kubectl: get nodes --field-selector spec.unschedulable=true
---
name: everyday-taint-several
about: Several taints in one command.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: w1, labels: {disk: ssd, zone: a}}, spec: {}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: w2, labels: {disk: hdd, zone: b}}, spec: {}}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: web, labels: {app: web}}
  spec:
    containers: [{name: main, image: nginx, resources: {}}]
    nodeName: w1
steps:
- kubectl: taint nodes w1 w2 a=b:NoSchedule c:PreferNoSchedule
- kubectl: taint no w1 a=x:NoSchedule- d=e:NoSchedule
- kubectl: taint node w2 a=b-
- kubectl: taint node/w2 c:NoSchedule-
- kubectl: taint nodes --all c-
- kubectl: taint node w1 d=f:NoSchedule d=g:NoSchedule --overwrite
- kubectl: taint node w1 d=e:NoExecute -o name
- kubectl: get pods
---
name: everyday-roles
about: Node roles by label.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: w1, labels: {disk: ssd, zone: a}}, spec: {}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: w2, labels: {disk: hdd, zone: b}}, spec: {}}
steps:
- kubectl: label node w1 node-role.kubernetes.io/worker=
- kubectl: label node w2 kubernetes.io/role=infra node-role.kubernetes.io/gpu=true
- kubectl: get nodes -L zone,disk
- kubectl: label nodes --all disk=ssd
- kubectl: label nodes -l zone=b disk- zone=c --overwrite
- kubectl: label node w1 node-role.kubernetes.io/worker
- kubectl: label node w1 disk=ssd disk-
- kubectl: get nodes -l node-role.kubernetes.io/worker -o name
---
name: everyday-selector-by-patch
about: Move a Deployment with nodeSelector patches.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: w1, labels: {disk: ssd, zone: a}}, spec: {}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: w2, labels: {disk: hdd, zone: b}}, spec: {}}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web}
  spec:
    replicas: 1
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        containers: [{name: main, image: nginx, resources: {}}]
steps:
- kubectl: 'patch deploy web -p ''{"spec":{"template":{"spec":{"nodeSelector":{"disk":"nvme"}}}}}'' '
- kubectl: 'patch deploy web -p ''{"spec":{"template":{"spec":{"nodeSelector":{"gpu":true}}}}}'' '
- kubectl: 'patch deploy web -p ''{"spec":{"nodeSelector":{"disk":"ssd"}}}'' '
- kubectl: 'patch deploy web --type json -p ''[{"op":"add","path":"/spec/template/spec/tolerations/-","value":{"operator":"Exists"}}]'' '
- kubectl: 'patch deploy web --type json -p ''[{"op":"remove","path":"/spec/template/spec/affinity"}]'' '
- kubectl: label node w2 disk=nvme --overwrite
- kubectl: get deploy
---
name: everyday-resize-by-set
about: Requests changed by set resources.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: w1, labels: {disk: ssd, zone: a}}, spec: {}}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web}
  spec:
    replicas: 1
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        containers: [{name: main, image: nginx, resources: {requests: {cpu: 500m}, limits: {cpu: 1}}}]
steps:
- kubectl: set resources deploy web --requests=cpu=2
- kubectl: set resources deploy web --limits=cpu=0
- kubectl: set resources deploy web --requests=cpu=5,memory=1GB
- kubectl: set resources deploy web --requests cpu=1 --requests memory=1Gi
- kubectl: set resources deploy web --limits=nvidia.com/gpu=1
- kubectl: set resources deploy web -c side --requests=cpu=1
- kubectl: get deploy web -o jsonpath={.spec.template.spec.containers[0].resources}
---
name: everyday-daemon-commands
about: Commands on a DaemonSet.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: w1, labels: {disk: ssd, zone: a}}, spec: {}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: w2, labels: {disk: hdd, zone: b}}, spec: {}}
  ---
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: agent}
  spec:
    selector: {matchLabels: {app: agent}}
    template:
      metadata: {labels: {app: agent}}
      spec:
        containers: [{name: main, image: nginx, resources: {}}]
        nodeSelector: {disk: ssd}
steps:
- kubectl: get ds -o wide
- kubectl: scale ds agent --replicas=0
- kubectl: rollout pause ds/agent
- kubectl: rollout restart ds agent
- kubectl: rollout history ds/agent
- kubectl: rollout undo ds/agent
- kubectl: label node w2 disk=ssd --overwrite
- kubectl: rollout status ds agent
- kubectl: delete ds agent --cascade=orphan
---
name: everyday-stateful-commands
about: Commands on a StatefulSet.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: w1, labels: {disk: ssd, zone: a}}, spec: {}}
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db}
  spec:
    replicas: 2
    serviceName: db
    selector: {matchLabels: {app: db}}
    template:
      metadata: {labels: {app: db}}
      spec:
        containers: [{name: main, image: nginx, resources: {requests: {cpu: 1500m}}}]
steps:
- kubectl: scale sts db --replicas 4
- kubectl: get sts -o wide
- kubectl: rollout status sts/db --watch=false
- kubectl: delete pod db-0 --wait=false
- kubectl: get pods --sort-by=.status.phase -o name
- kubectl: scale sts/db --current-replicas=2 --replicas=1
- kubectl: get pods -L apps.kubernetes.io/pod-index
---
name: everyday-refused-affinity
about: Affinity mistakes.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: w1, labels: {disk: ssd, zone: a}}, spec: {}}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: a, labels: {app: a}}
    spec:
      containers: [{name: main, image: nginx, resources: {}}]
      affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: disk, operator: Equal, values: [ssd]}]}]}}}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: b, labels: {app: b}}
    spec:
      containers: [{name: main, image: nginx, resources: {}}]
      affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: cores, operator: Gt, values: [4]}]}]}}}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: c, labels: {app: c}}
    spec:
      containers: [{name: main, image: nginx, resources: {}}]
      affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchLabels: {disk: ssd}}]}}}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: d, labels: {app: d}}
    spec:
      containers: [{name: main, image: nginx, resources: {}}]
      affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [w1, w2]}]}]}}}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: e, labels: {app: e}}
    spec:
      containers: [{name: main, image: nginx, resources: {}}]
      affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: disk, operator: In, values: ["ssd,hdd"]}]}]}}}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: f, labels: {app: f}}
    spec:
      containers: [{name: main, image: nginx, resources: {}}]
      affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: cores, operator: Gt, values: ["4Gi"]}]}]}}}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: g, labels: {app: g}}
    spec:
      containers: [{name: main, image: nginx, resources: {}}]
      affinity: {nodeAntiAffinity: {}}
---
name: everyday-refused-tolerations
about: Toleration mistakes in a Deployment.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: w1, labels: {disk: ssd, zone: a}}, spec: {}}
steps:
- apply: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: a}
    spec:
      replicas: 1
      selector: {matchLabels: {app: a}}
      template:
        metadata: {labels: {app: a}}
        spec:
          containers: [{name: main, image: nginx, resources: {}}]
          tolerations: [{key: "a=b", effect: NoSchedule}]
- apply: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: b}
    spec:
      replicas: 1
      selector: {matchLabels: {app: b}}
      template:
        metadata: {labels: {app: b}}
        spec:
          containers: [{name: main, image: nginx, resources: {}}]
          tolerations: [{key: a, value: true}]
- apply: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: c}
    spec:
      replicas: 1
      selector: {matchLabels: {app: c}}
      template:
        metadata: {labels: {app: c}}
        spec:
          containers: [{name: main, image: nginx, resources: {}}]
          tolerations: [{key: a, operator: Exists, tolerationSeconds: 30}]
- apply: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: d}
    spec:
      replicas: 1
      selector: {matchLabels: {app: d}}
      template:
        metadata: {labels: {app: d}}
        spec:
          containers: [{name: main, image: nginx, resources: {}}]
          tolerations: [{key: a, effect: NoExecute, tolerationSeconds: 30s}]
- apply: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: e}
    spec:
      replicas: 1
      selector: {matchLabels: {app: e}}
      template:
        metadata: {labels: {app: e}}
        spec:
          containers: [{name: main, image: nginx, resources: {}}]
          tolerations: [{key: "*", operator: Exists}]
- apply: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: f}
    spec:
      replicas: 1
      selector: {matchLabels: {app: f}}
      template:
        metadata: {labels: {app: f}}
        spec:
          containers: [{name: main, image: nginx, resources: {}}]
          tolerations: [{effect: NoSchedule}]
- apply: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: g}
    spec:
      replicas: 1
      selector: {matchLabels: {app: g}}
      template:
        metadata: {labels: {app: g}}
        spec:
          containers: [{name: main, image: nginx, resources: {}}]
          tolerations: ["a=b:NoSchedule"]
---
name: everyday-refused-priority
about: Priority mistakes.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: w1, labels: {disk: ssd, zone: a}}, spec: {}}
  ---
  {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 100}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: a, labels: {app: a}}
    spec:
      containers: [{name: main, image: nginx, resources: {}}]
      priorityClassName: High
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: b, labels: {app: b}}
    spec:
      containers: [{name: main, image: nginx, resources: {}}]
      priorityClassName: high
      preemptionPolicy: Never
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: c, labels: {app: c}}
    spec:
      containers: [{name: main, image: nginx, resources: {}}]
      priority: 100
- apply: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: d}
    spec:
      replicas: 1
      selector: {matchLabels: {app: d}}
      template:
        metadata: {labels: {app: d}}
        spec:
          containers: [{name: main, image: nginx, resources: {}}]
          priorityClassName: high
          priority: 5
- kubectl: patch pc high -p '{"value":200}'
- kubectl: patch pc high -p '{"globalDefault":true}'
- kubectl: get pc --sort-by=.value
- kubectl: delete pc system-node-critical
- kubectl: get deploy d
---
name: everyday-wide-listings
about: Listings with common flags.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: w1, labels: {disk: ssd, zone: a}}, spec: {}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: w2, labels: {disk: hdd, zone: b}}, spec: {}}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: web, labels: {app: web}}
  spec:
    containers: [{name: main, image: nginx, resources: {}}]
    nodeName: w1
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: big, labels: {app: big}}
  spec:
    containers: [{name: main, image: nginx, resources: {requests: {cpu: 9}}}]
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: held, labels: {app: held}}
  spec:
    containers: [{name: main, image: nginx, resources: {}}]
    schedulingGates: [{name: example.com/hold}]
steps:
- kubectl: get pods -A --no-headers
- kubectl: get po --field-selector spec.nodeName=
- kubectl: get po --field-selector status.phase!=Running,spec.schedulerName=default-scheduler -L app
- kubectl: get po web missing big
- kubectl: get po missing --ignore-not-found
- kubectl: get po web -A
- kubectl: get po --show-kind
- kubectl: get po -l "app notin (web)" --sort-by metadata.name
- kubectl: describe po -l app=none
- kubectl: describe node w9
- kubectl: get po web -l app=web
---
name: everyday-drain-mixed
about: Drain a node with several kinds of pod.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: w1, labels: {disk: ssd, zone: a}}, spec: {}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: w2, labels: {disk: hdd, zone: b}}, spec: {}}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: bare, labels: {app: bare}}
  spec:
    containers: [{name: main, image: nginx, resources: {}}]
    nodeName: w1
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: cache}
  spec:
    replicas: 1
    selector: {matchLabels: {app: cache}}
    template:
      metadata: {labels: {app: cache}}
      spec:
        containers: [{name: main, image: nginx, resources: {}}]
        nodeSelector: {disk: ssd}
        volumes: [{name: t, emptyDir: {}}]
  ---
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: agent}
  spec:
    selector: {matchLabels: {app: agent}}
    template:
      metadata: {labels: {app: agent}}
      spec:
        containers: [{name: main, image: nginx, resources: {}}]
steps:
- kubectl: drain w1 --dry-run=client
- kubectl: drain w1 --ignore-daemonsets --force
- kubectl: drain w1 --pod-selector app=cache --delete-emptydir-data
- kubectl: drain w1 --ignore-daemonsets --force --disable-eviction --grace-period=0
- kubectl: get nodes
- kubectl: uncordon w1
---
name: everyday-patch-wrong-types
about: Patches with a value of the wrong type.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: w1, labels: {disk: ssd, zone: a}}, spec: {}}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web}
  spec:
    replicas: 0
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        containers: [{name: main, image: nginx, resources: {}}]
steps:
- kubectl: patch deploy web -p '{"spec":{"template":{"spec":{"tolerations":{"key":"a"}}}}}'
- kubectl: patch deploy web -p '{"spec":{"template":{"spec":{"nodeSelector":"disk=ssd"}}}}'
- kubectl: patch deploy web -p '{"spec":{"template":{"spec":{"nodeSelector":["disk"]}}}}'
- kubectl: patch deploy web -p '{"spec":{"template":{"spec":{"tolerations":["a"]}}}}'
- kubectl: patch deploy web -p '{"spec":{"template":{"spec":{"nodeSelector":{"v":1.5}}}}}'
- kubectl: patch deploy web -p '{"spec":{"template":{"spec":{"hostNetwork":"true"}}}}'
- kubectl: patch deploy web -p '{"spec":{"template":{"spec":{"priority":1.5}}}}'
- kubectl: patch deploy web --type merge -p '{"spec":{"template":{"spec":{"nodeSelector":{"v":1}}}}}'
---
name: everyday-refused-spread
about: Spread mistakes.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: w1, labels: {disk: ssd, zone: a}}, spec: {}}
steps:
- apply: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: a}
    spec:
      replicas: 1
      selector: {matchLabels: {app: a}}
      template:
        metadata: {labels: {app: a}}
        spec:
          containers: [{name: main, image: nginx, resources: {}}]
          topologySpreadConstraints: [{maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, nodeTaintsPolicy: honor, labelSelector: {matchLabels: {app: web}}}]
- apply: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: b}
    spec:
      replicas: 1
      selector: {matchLabels: {app: b}}
      template:
        metadata: {labels: {app: b}}
        spec:
          containers: [{name: main, image: nginx, resources: {}}]
          topologySpreadConstraints: [{maxSkew: "1", topologyKey: zone, labelSelector: {matchLabels: {app: web}}}]
- apply: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: c}
    spec:
      replicas: 1
      selector: {matchLabels: {app: c}}
      template:
        metadata: {labels: {app: c}}
        spec:
          containers: [{name: main, image: nginx, resources: {}}]
          topologySpreadConstraints: [{maxSkew: 1, topologyKey: zone, whenUnsatisfiable: ScheduleAnyway, minDomains: 2, labelSelector: {matchLabels: {app: web}}}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: d, labels: {app: d}}
    spec:
      containers: [{name: main, image: nginx, resources: {}}]
      topologySpreadConstraints: [{maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, matchLabelKeys: [app], labelSelector: {matchLabels: {app: web}}}]
- apply: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: e}
    spec:
      replicas: 1
      selector: {matchLabels: {app: e}}
      template:
        metadata: {labels: {app: e}}
        spec:
          containers: [{name: main, image: nginx, resources: {}}]
          affinity: {topologySpreadConstraints: [{maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}]}
---
name: everyday-refused-resources
about: Resource mistakes.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: w1, labels: {disk: ssd, zone: a}}, spec: {}}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: a, labels: {app: a}}
    spec:
      containers: [{name: main, image: nginx, resources: {requests: {CPU: 1}}}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: b, labels: {app: b}}
    spec:
      containers: [{name: main, image: nginx, resources: {limits: {gpu: 1}}}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: c, labels: {app: c}}
    spec:
      containers: [{name: main, image: nginx, resources: {requests: {nvidia.com/gpu: 1}}}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: d, labels: {app: d}}
    spec:
      containers: [{name: main, image: nginx, resources: {limits: {nvidia.com/gpu: 0.5}}}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: e, labels: {app: e}}
    spec:
      containers: [{name: main, image: nginx, resources: {requests: {hugepages-2Mi: 4Mi}}}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: f, labels: {app: f}}
    spec:
      containers: [{name: main, image: nginx, resources: {requests: {cpu: 1}}}]
      resources: {requests: {cpu: 100m}}
---
name: everyday-edit-a-running-pod
about: Apply a changed file over a running pod.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: w1, labels: {disk: ssd, zone: a}}, spec: {}}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: web, labels: {app: web}}
    spec:
      containers: [{name: main, image: nginx, resources: {}}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: web, labels: {app: web}}
    spec:
      containers: [{name: main, image: nginx, resources: {}}]
      nodeSelector: {disk: ssd}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: web, labels: {app: web}}
    spec:
      containers: [{name: main, image: nginx, resources: {}}]
      tolerations: [{key: a, operator: Exists}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: web, labels: {app: web}}
    spec:
      containers: [{name: main, image: nginx, resources: {requests: {cpu: 1}}}]
- kubectl: set resources pod web --requests=cpu=1
---
name: everyday-spread-and-taint
about: Spread while a zone is tainted.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: w1, labels: {disk: ssd, zone: a}}, spec: {}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: w2, labels: {disk: hdd, zone: b}}, spec: {}}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web}
  spec:
    replicas: 2
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        containers: [{name: main, image: nginx, resources: {}}]
        topologySpreadConstraints: [{maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}]
steps:
- kubectl: taint node w2 down:NoSchedule
- kubectl: scale deploy web --replicas=4
- kubectl: get deploy web
- kubectl: label node w2 zone-
- kubectl: get deploy web
---
name: everyday-saved-windows
about: A file with a byte order mark and CRLF.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: w1, labels: {disk: ssd, zone: a}}, spec: {}}
steps:
- apply: "\uFEFFapiVersion: v1\r\nkind: Pod\r\nmetadata: {name: a, labels: {app: a}}\r\nspec:\r\n  containers: [{name: main, image: nginx, resources: {}}]\r\n"
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: b, labels: {app: b}}
    spec:   # rules


      containers: [{name: main, image: nginx, resources: {}}]
    ...
- apply: "apiVersion: v1\nkind: Pod\nmetadata: {name: c, labels: {app: c}}\nspec:\n\tcontainers: [{name: main, image: nginx, resources: {}}]\n"
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: d, labels: {app: d}}
    spec:
      containers: [{name: main, image: nginx, resources: {}}]
      nodeSelector:
        disk:ssd
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: e, labels: {app: e}}
    spec:
      containers: [{name: main, image: nginx, resources: {}}]
      nodeSelector:
      - disk: ssd
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: f, labels: {app: f}}
    spec:
      containers: [{name: main, image: nginx, resources: {}}]
      nodeSelector:
      disk: ssd
---
name: everyday-saved-scalars
about: Values that YAML reads as something else.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: w1, labels: {gpu: "yes", v: "1.10"}}, spec: {}}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: a, labels: {app: a}}
    spec:
      containers: [{name: main, image: nginx, resources: {}}]
      nodeSelector: {gpu: yes}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: b, labels: {app: b}}
    spec:
      containers: [{name: main, image: nginx, resources: {}}]
      nodeSelector: {v: 1.10}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: c, labels: {app: c}}
    spec:
      containers: [{name: main, image: nginx, resources: {}}]
      nodeSelector: {gpu: }
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: d, labels: {app: d}}
    spec:
      containers: [{name: main, image: nginx, resources: {requests: {cpu: .5, memory: 1e9}}}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: e, labels: {app: e}}
    spec:
      containers: [{name: main, image: nginx, resources: {}}]
      nodeName: ""
      schedulerName: ""
      priorityClassName: ""
- kubectl: get pod d -o jsonpath={.spec.containers[0].resources}
---
name: everyday-delete-owners
about: Delete parts of a Deployment.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: w1, labels: {disk: ssd, zone: a}}, spec: {}}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web}
  spec:
    replicas: 2
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        containers: [{name: main, image: nginx, resources: {}}]
steps:
- kubectl: delete rs -l app=web
- kubectl: delete pod -l app=web --dry-run=server
- kubectl: delete pods --field-selector spec.nodeName=w1 --now
- kubectl: delete deploy web --wait=false -o name
- kubectl: delete deploy web
- kubectl: delete all --all -n nowhere
---
name: everyday-pause-and-change
about: Changes to a paused Deployment.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: w1, labels: {disk: ssd, zone: a}}, spec: {}}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web}
  spec:
    replicas: 1
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        containers: [{name: main, image: nginx, resources: {}}]
steps:
- kubectl: rollout pause deploy web
- kubectl: set image deploy/web *=nginx:1.27
- kubectl: rollout restart deploy web
- kubectl: rollout undo deploy web
- kubectl: scale deploy web --replicas=2
- kubectl: get deploy web
- kubectl: rollout resume deploy
- kubectl: rollout history deploy web --revision=2
---
name: everyday-history-with-rules
about: A revision that has scheduling rules.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: w1, labels: {disk: ssd, zone: a}}, spec: {}}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web}
  spec:
    replicas: 1
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        containers: [{name: main, image: nginx, resources: {requests: {cpu: 100m}}}]
        nodeSelector: {disk: ssd}
        tolerations: [{key: a, operator: Exists, effect: NoExecute, tolerationSeconds: 5}]
        topologySpreadConstraints: [{maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}]
steps:
- kubectl: rollout history deploy web --revision=1
- kubectl: set env deploy web A=1
- kubectl: rollout undo deploy web --dry-run=client
- kubectl: rollout undo deploy web --dry-run=server
- kubectl: rollout status deploy web --revision=1
---
name: everyday-describe-rules
about: Describe objects with scheduling rules.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: w1, labels: {zone: a}}, spec: {taints: [{key: a, value: b, effect: PreferNoSchedule}]}}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: web, labels: {app: web}}
  spec:
    containers: [{name: main, image: nginx, resources: {requests: {cpu: 250m, memory: 100M}, limits: {memory: 1G}}}]
    nodeName: w1
    tolerations: [{operator: Exists}]
    topologySpreadConstraints: [{maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}]
steps:
- kubectl: describe pod we --show-events=false
- kubectl: describe nodes/w1 --show-events=false
- kubectl: describe pod web nope
- kubectl: describe pc system-cluster-critical
- kubectl: describe pod web -o wide
- kubectl: get events --field-selector reason=Nothing
---
name: everyday-budget-by-command
about: A budget made and changed by command.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: w1, labels: {disk: ssd, zone: a}}, spec: {}}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web}
  spec:
    replicas: 2
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        containers: [{name: main, image: nginx, resources: {}}]
steps:
- kubectl: create pdb web --selector app=web --min-available 50%
- kubectl: get pdb
- kubectl: patch pdb web -p '{"spec":{"maxUnavailable":1}}'
- kubectl: scale deploy web --replicas=1
- kubectl: get pdb -o wide
- kubectl: drain w1 --dry-run=server --timeout=1s
---
name: everyday-quota-and-scale
about: Scale into a quota.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: w1, labels: {disk: ssd, zone: a}}, spec: {}}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web}
  spec:
    replicas: 1
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        containers: [{name: main, image: nginx, resources: {requests: {cpu: 500m}}}]
steps:
- kubectl: create quota q --hard=requests.cpu=1,pods=5
- kubectl: scale deploy web --replicas=3
- kubectl: get quota
- kubectl: run extra --image=nginx
- kubectl: get rs -o wide
---
name: everyday-node-by-patch
about: Taints and cordon by patch.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: w1, labels: {disk: ssd, zone: a}}, spec: {}}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: web, labels: {app: web}}
  spec:
    containers: [{name: main, image: nginx, resources: {}}]
    nodeName: w1
steps:
- kubectl: patch node w1 -p '{"spec":{"unschedulable":true}}'
- kubectl: patch node w1 -p '{"spec":{"taints":[{"key":"a","effect":"noschedule"}]}}'
- kubectl: patch node w1 -p '{"metadata":{"labels":{"disk":null}}}'
- kubectl: patch node w1 -p '{"status":{"allocatable":{"cpu":"1"}}}'
- kubectl: 'patch node w1 -p ''spec: {unschedulable: false}'''
- kubectl: get nodes -o custom-columns=N:.metadata.name,T:.spec.taints[*].key,U:.spec.unschedulable
---
name: everyday-label-workloads
about: Labels on workloads and their pods.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: w1, labels: {disk: ssd, zone: a}}, spec: {}}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web}
  spec:
    replicas: 1
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        containers: [{name: main, image: nginx, resources: {}}]
steps:
- kubectl: label deploy web tier=front
- kubectl: get pods -l tier
- kubectl: label pods -l app=web tier=front --dry-run=client
- kubectl: label pods --all tier-
- kubectl: label deploy web --list
- kubectl: annotate pods -l app=web controller.kubernetes.io/pod-deletion-cost=low
- kubectl: label ns default team=a team=b
---
name: everyday-scale-targets
about: What scale accepts.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: w1, labels: {disk: ssd, zone: a}}, spec: {}}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: a}
  spec:
    replicas: 1
    selector: {matchLabels: {app: a}}
    template:
      metadata: {labels: {app: a}}
      spec:
        containers: [{name: main, image: nginx, resources: {}}]
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: b}
  spec:
    replicas: 1
    selector: {matchLabels: {app: b}}
    template:
      metadata: {labels: {app: b}}
      spec:
        containers: [{name: main, image: nginx, resources: {}}]
steps:
- kubectl: scale deploy a b --replicas=0
- kubectl: scale deploy --all --replicas=1
- kubectl: scale rs -l app=a --replicas=3
- kubectl: scale deploy/a deploy/c --replicas=2
- kubectl: scale deploy a --replicas=1 --dry-run=server
- kubectl: scale deploy a replicas=3
- kubectl: scale deploy a --replicas=50%
---
name: everyday-run-to-a-node
about: Run with overrides for placement.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: w1, labels: {disk: ssd, zone: a}}, spec: {}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: w2, labels: {disk: hdd, zone: b}}, spec: {}}
steps:
- kubectl: run a --image nginx --overrides '{"spec":{"nodeSelector":{"disk":"hdd"}}}' -l x=y
- kubectl: run b --image nginx --overrides '{"spec":{"tolerations":{"key":"a"}}}'
- kubectl: run c --image nginx --requests=cpu=1
- kubectl: run a --image nginx
- kubectl: create deploy d --image nginx -r 0
- kubectl: get po -o wide --show-labels
---
name: everyday-companion-follows
about: Pod affinity when the companion moves.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: w1, labels: {disk: ssd, zone: a}}, spec: {}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: w2, labels: {disk: hdd, zone: b}}, spec: {}}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: db, labels: {app: db}}
  spec:
    containers: [{name: main, image: nginx, resources: {}}]
    nodeName: w2
steps:
- apply: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: nginx, resources: {}}]
          affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: db}}}]}}
- kubectl: delete pod db
- kubectl: rollout restart deploy web
- kubectl: get deploy web
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: db, labels: {app: db}}
    spec:
      containers: [{name: main, image: nginx, resources: {}}]
      nodeName: w1
- kubectl: get deploy web
---
name: everyday-noexecute-and-daemon
about: NoExecute with mixed tolerations.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: w1, labels: {disk: ssd, zone: a}}, spec: {}}
  ---
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: agent}
  spec:
    selector: {matchLabels: {app: agent}}
    template:
      metadata: {labels: {app: agent}}
      spec:
        containers: [{name: main, image: nginx, resources: {}}]
        tolerations: [{operator: Exists, effect: NoSchedule}]
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: keep, labels: {app: keep}}
  spec:
    containers: [{name: main, image: nginx, resources: {}}]
    tolerations: [{key: a, value: b}]
steps:
- kubectl: taint node w1 a=b:NoExecute
- kubectl: get ds
- kubectl: taint node w1 a=c:NoExecute --overwrite
- kubectl: taint node w1 a-
- kubectl: get ds,po
---
name: everyday-set-image-targets
about: What set image accepts.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: w1, labels: {disk: ssd, zone: a}}, spec: {}}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web}
  spec:
    replicas: 1
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        containers: [{name: main, image: nginx, resources: {}}]
        initContainers: [{name: init, image: busybox}]
steps:
- kubectl: set image deploy web init=busybox:1 nope=x
- kubectl: set image deploy web nginx:1.27
- kubectl: set image deploy --all main=nginx
- kubectl: set image deploy web main=
- kubectl: get deploy -o wide
---
name: everyday-profile-no-taints
about: A profile without the taint filter.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: w1, labels: {}}, spec: {taints: [{key: a, effect: NoSchedule}]}}
scheduler: |
  apiVersion: kubescheduler.config.k8s.io/v1
  kind: KubeSchedulerConfiguration
  profiles:
  - schedulerName: default-scheduler
  - schedulerName: lax
    plugins: {filter: {disabled: [{name: TaintToleration}]}}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: a, labels: {app: a}}
    spec:
      containers: [{name: main, image: nginx, resources: {}}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: b, labels: {app: b}}
    spec:
      containers: [{name: main, image: nginx, resources: {}}]
      schedulerName: lax
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: c, labels: {app: c}}
    spec:
      containers: [{name: main, image: nginx, resources: {}}]
      schedulerName: Lax
- kubectl: get pods
---
name: everyday-profile-added-affinity
about: A profile bound to a pool.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: w1, labels: {disk: ssd, zone: a}}, spec: {}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: w2, labels: {disk: hdd, zone: b}}, spec: {}}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: old, labels: {app: old}}
  spec:
    containers: [{name: main, image: nginx, resources: {requests: {cpu: 2, memory: 2Gi}}}]
    nodeName: w1
scheduler: |
  apiVersion: kubescheduler.config.k8s.io/v1
  kind: KubeSchedulerConfiguration
  profiles:
  - pluginConfig:
    - name: NodeAffinity
      args: {addedAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: disk, operator: In, values: [ssd]}]}]}}}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: a, labels: {app: a}}
    spec:
      containers: [{name: main, image: nginx, resources: {requests: {cpu: 500m, memory: 1Gi}}}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: b, labels: {app: b}}
    spec:
      containers: [{name: main, image: nginx, resources: {}}]
      nodeSelector: {disk: hdd}
- apply: |
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec:
          containers: [{name: main, image: nginx, resources: {}}]
---
name: everyday-profile-one-score
about: A profile with one score plugin.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: w1, labels: {disk: ssd, zone: a}}, spec: {}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: w2, labels: {disk: hdd, zone: b}}, spec: {}}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: old, labels: {app: old}}
  spec:
    containers: [{name: main, image: nginx, resources: {requests: {cpu: 2, memory: 2Gi}}}]
    nodeName: w1
scheduler: |
  apiVersion: kubescheduler.config.k8s.io/v1
  kind: KubeSchedulerConfiguration
  profiles:
  - plugins: {score: {disabled: [{name: '*'}], enabled: [{name: NodeResourcesFit, weight: 5}]}}
    pluginConfig:
    - name: NodeResourcesFit
      args: {scoringStrategy: {type: MostAllocated, resources: [{name: cpu, weight: 3}, {name: memory}]}}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: a, labels: {app: a}}
    spec:
      containers: [{name: main, image: nginx, resources: {requests: {cpu: 500m, memory: 1Gi}}}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: b, labels: {app: b}}
    spec:
      containers: [{name: main, image: nginx, resources: {}}]
---
name: everyday-profile-no-preemption
about: A profile without preemption.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: w1, labels: {disk: ssd, zone: a}}, spec: {}}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: old, labels: {app: old}}
  spec:
    containers: [{name: main, image: nginx, resources: {requests: {cpu: 2, memory: 2Gi}}}]
    nodeName: w1
scheduler: |
  apiVersion: kubescheduler.config.k8s.io/v1
  kind: KubeSchedulerConfiguration
  profiles:
  - plugins: {multiPoint: {disabled: [{name: DefaultPreemption}]}}
steps:
- kubectl: create pc high --value 10
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: a, labels: {app: a}}
    spec:
      containers: [{name: main, image: nginx, resources: {requests: {cpu: 3}}}]
      priorityClassName: high
- kubectl: delete pod old
---
name: everyday-deletion-cost-values
about: Which deletion costs are accepted.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: w1, labels: {disk: ssd, zone: a}}, spec: {}}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: web, labels: {app: web}}
  spec:
    containers: [{name: main, image: nginx, resources: {}}]
steps:
- kubectl: annotate pod web --overwrite controller.kubernetes.io/pod-deletion-cost=-100
- kubectl: annotate pod web --overwrite controller.kubernetes.io/pod-deletion-cost=0
- kubectl: annotate pod web --overwrite controller.kubernetes.io/pod-deletion-cost=+10
- kubectl: annotate pod web --overwrite controller.kubernetes.io/pod-deletion-cost=007
- kubectl: annotate pod web --overwrite controller.kubernetes.io/pod-deletion-cost=-07
- kubectl: annotate pod web --overwrite controller.kubernetes.io/pod-deletion-cost=1.5
- kubectl: annotate pod web --overwrite controller.kubernetes.io/pod-deletion-cost=3000000000
- kubectl: annotate pod web --overwrite controller.kubernetes.io/pod-deletion-cost=
- apply: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: a}
    spec:
      replicas: 1
      selector: {matchLabels: {app: a}}
      template:
        metadata: {annotations: {controller.kubernetes.io/pod-deletion-cost: high}, labels: {app: a}}
        spec:
          containers: [{name: main, image: nginx, resources: {}}]
---
name: everyday-drain-rehearsal
about: Dry runs of a drain under a budget.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: w1, labels: {disk: ssd, zone: a}}, spec: {}}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web}
  spec:
    replicas: 2
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        containers: [{name: main, image: nginx, resources: {}}]
steps:
- kubectl: create pdb web --selector app=web --min-available 1
- kubectl: drain w1 --dry-run=server --timeout=2s
- kubectl: create pdb also --selector app=web --min-available 2
- kubectl: drain w1 --dry-run=client
- kubectl: delete pdb web
- kubectl: scale deploy web --replicas=1
- kubectl: drain w1 --dry-run=server --timeout=1s
- kubectl: get nodes
---
name: everyday-drain-two-nodes
about: Drain by selector with nowhere to go.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: w1, labels: {disk: ssd, zone: a}}, spec: {}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: w2, labels: {disk: hdd, zone: b}}, spec: {}}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web}
  spec:
    replicas: 1
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        containers: [{name: main, image: nginx, resources: {}}]
        nodeSelector: {disk: ssd}
steps:
- kubectl: drain -l zone --ignore-daemonsets
- kubectl: drain w1 w2
- kubectl: drain node/w1 --delete-local-data
- kubectl: uncordon -l zone
- kubectl: uncordon --all
---
name: everyday-replace-a-class
about: Delete the class of a running Deployment.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: w1, labels: {disk: ssd, zone: a}}, spec: {}}
steps:
- kubectl: create priorityclass high --value=1000 --preemption-policy=Never --global-default
- apply: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: nginx, resources: {}}]
          priorityClassName: high
- kubectl: delete pc high
- kubectl: rollout restart deploy web
- kubectl: get deploy,rs
- kubectl: get pods -o custom-columns=P:.spec.priority,C:.spec.priorityClassName,E:.spec.preemptionPolicy
---
name: everyday-gate-by-patch
about: Open a scheduling gate.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: w1, labels: {disk: ssd, zone: a}}, spec: {}}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: held, labels: {app: held}}
  spec:
    containers: [{name: main, image: nginx, resources: {}}]
    schedulingGates: [{name: a}, {name: b}]
steps:
- kubectl: patch pod held -p '{"spec":{"schedulingGates":[]}}'
- kubectl: get pod held
- kubectl: patch pod held --type json -p '[{"op":"remove","path":"/spec/schedulingGates/0"}]'
- kubectl: patch pod held --type merge -p '{"spec":{"schedulingGates":null,"nodeName":"w1"}}'
- kubectl: patch pod held --type merge -p '{"spec":{"schedulingGates":null}}'
- kubectl: wait --for=condition=PodScheduled pod/held --timeout=2s
---
name: everyday-pod-annotations
about: Annotations that the API server reads.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: w1, labels: {disk: ssd, zone: a}}, spec: {}}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: web, labels: {app: web}}
  spec:
    containers: [{name: main, image: nginx, resources: {}}]
steps:
- kubectl: annotate pod web scheduler.alpha.kubernetes.io/tolerations=none
- kubectl: annotate pod web scheduler.alpha.kubernetes.io/critical-pod=
- kubectl: annotate node w1 scheduler.alpha.kubernetes.io/taints=none
- kubectl: annotate pod web cluster-autoscaler.kubernetes.io/safe-to-evict=false
- kubectl: annotate ns default scheduler.alpha.kubernetes.io/node-selector=disk=hdd
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: b, labels: {app: b}}
    spec:
      containers: [{name: main, image: nginx, resources: {}}]
---
name: everyday-stateful-partition
about: A partitioned StatefulSet update.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: w1, labels: {disk: ssd, zone: a}}, spec: {}}
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db}
  spec:
    replicas: 3
    serviceName: db
    selector: {matchLabels: {app: db}}
    template:
      metadata: {labels: {app: db}}
      spec:
        containers: [{name: main, image: nginx, resources: {}}]
steps:
- kubectl: patch sts db -p '{"spec":{"updateStrategy":{"rollingUpdate":{"partition":2}}}}'
- kubectl: set image sts/db main=nginx:1.27
- kubectl: rollout status sts db --timeout=2s
- kubectl: get po -o custom-columns=N:.metadata.name,I:.spec.containers[0].image
- kubectl: patch sts db -p '{"spec":{"updateStrategy":{"type":"OnDelete"}}}'
- kubectl: rollout undo sts db
---
name: everyday-refused-pod-affinity
about: Pod affinity mistakes in workloads.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: w1, labels: {disk: ssd, zone: a}}, spec: {}}
steps:
- apply: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: a}
    spec:
      replicas: 1
      selector: {matchLabels: {app: a}}
      template:
        metadata: {labels: {app: a}}
        spec:
          containers: [{name: main, image: nginx, resources: {}}]
          affinity: {podAntiAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: a}}}]}}
- apply: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: b}
    spec:
      replicas: 1
      selector: {matchLabels: {app: b}}
      template:
        metadata: {labels: {app: b}}
        spec:
          containers: [{name: main, image: nginx, resources: {}}]
          affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: "", labelSelector: {matchLabels: {app: b}}}]}}
- apply: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: c}
    spec:
      replicas: 1
      selector: {matchLabels: {app: c}}
      template:
        metadata: {labels: {app: c}}
        spec:
          containers: [{name: main, image: nginx, resources: {}}]
          affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{namespaces: ["*"], topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: c}}}]}}
- apply: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: d}
    spec:
      replicas: 1
      selector: {matchLabels: {app: d}}
      template:
        metadata: {labels: {app: d}}
        spec:
          containers: [{name: main, image: nginx, resources: {}}]
          affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{weight: 100, topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: d}}}]}}
- apply: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: e}
    spec:
      replicas: 1
      selector: {matchLabels: {app: e}}
      template:
        metadata: {labels: {app: e}}
        spec:
          containers: [{name: main, image: nginx, resources: {}}]
          affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: "{{ .Values.name }}"}}}]}}
---
name: everyday-limit-range-and-set
about: A LimitRange meets set resources.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: w1, labels: {disk: ssd, zone: a}}, spec: {}}
  ---
  {apiVersion: v1, kind: LimitRange, metadata: {name: l}, spec: {limits: [{type: Container, max: {cpu: "1"}, defaultRequest: {cpu: 200m}}]}}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web}
  spec:
    replicas: 1
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec:
        containers: [{name: main, image: nginx, resources: {}}]
steps:
- kubectl: set resources deploy web --requests=cpu=2
- kubectl: get deploy web
- kubectl: get limits
- kubectl: describe limits l
- kubectl: rollout undo deploy web
- kubectl: get po -o jsonpath={.items[*].status.qosClass}
