name: deployment-proportional-scaling
about: Scaling in the middle of a stuck rollout is shared between the ReplicaSets.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: node1}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web}
  spec:
    replicas: 10
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: main, image: 'nginx:1.27'}
    strategy:
      rollingUpdate: {maxSurge: 3, maxUnavailable: 2}
steps:
- kubectl: patch deploy web -p '{"spec":{"template":{"spec":{"nodeSelector":{"disk":"none"}}}}}'
- kubectl: get rs --no-headers -o custom-columns=C0:'.metadata.annotations.deployment\.kubernetes\.io/revision',C1:.spec.replicas,C2:.status.readyReplicas
- kubectl: scale deploy web --replicas=15
- kubectl: get rs --no-headers -o custom-columns=C0:'.metadata.annotations.deployment\.kubernetes\.io/revision',C1:.spec.replicas,C2:.status.readyReplicas
- kubectl: scale deploy web --replicas=4
- kubectl: get rs --no-headers -o custom-columns=C0:'.metadata.annotations.deployment\.kubernetes\.io/revision',C1:.spec.replicas,C2:.status.readyReplicas
- kubectl: get deploy
---
name: deployment-recreate
about: Recreate removes every old pod, even when the new ones cannot run.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: node1}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web}
  spec:
    replicas: 3
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: main, image: 'nginx:1.27'}
    strategy: {type: Recreate}
steps:
- kubectl: patch deploy web -p '{"spec":{"template":{"spec":{"nodeSelector":{"disk":"none"}}}}}'
- kubectl: get rs --no-headers -o custom-columns=C0:'.metadata.annotations.deployment\.kubernetes\.io/revision',C1:.spec.replicas,C2:.status.readyReplicas
- kubectl: get deploy web -o jsonpath='{range .status.conditions[*]}{.type} {.status} {.reason}{"\n"}{end}'
- kubectl: rollout undo deploy web
- kubectl: get rs --no-headers -o custom-columns=C0:'.metadata.annotations.deployment\.kubernetes\.io/revision',C1:.spec.replicas,C2:.status.readyReplicas
---
name: deployment-pause
about: A paused Deployment scales but does not roll.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: node1}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web}
  spec:
    replicas: 2
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: main, image: 'nginx:1.27'}
steps:
- kubectl: rollout pause deploy web
- kubectl: set image deploy web main=nginx:1.28
- kubectl: scale deploy web --replicas=3
- kubectl: get rs --no-headers -o custom-columns=C0:'.metadata.annotations.deployment\.kubernetes\.io/revision',C1:.spec.replicas,C2:.status.readyReplicas
- kubectl: get deploy web -o jsonpath='{range .status.conditions[*]}{.type} {.status} {.reason}{"\n"}{end}'
- kubectl: rollout resume deploy web
- kubectl: get rs --no-headers -o custom-columns=C0:'.metadata.annotations.deployment\.kubernetes\.io/revision',C1:.spec.replicas,C2:.status.readyReplicas
---
name: deployment-history-limit
about: Old ReplicaSets beyond revisionHistoryLimit go; a template that returns takes a new revision.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: node1}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web}
  spec:
    replicas: 0
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: main, image: 'nginx:1.27'}
    revisionHistoryLimit: 1
steps:
- kubectl: set image deploy web main=nginx:2
- kubectl: set image deploy web main=nginx:3
- kubectl: get rs --no-headers -o custom-columns=C0:'.metadata.annotations.deployment\.kubernetes\.io/revision',C1:.spec.replicas,C2:.status.readyReplicas
- kubectl: set image deploy web main=nginx:2
- kubectl: get rs --no-headers -o custom-columns=C0:'.metadata.annotations.deployment\.kubernetes\.io/revision',C1:.spec.replicas,C2:.status.readyReplicas
- kubectl: annotate deploy web kubernetes.io/change-cause=back
- kubectl: rollout history deploy web
- kubectl: get deploy web -o jsonpath='{.metadata.generation} {.status.observedGeneration}'
---
name: deployment-progress-deadline
about: A rollout that makes no progress is reported, and carries on when it can.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: node1}
steps:
- apply: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
        spec:
          containers:
          - {name: main, image: 'nginx:1.27'}
          nodeSelector: {disk: ssd}
      progressDeadlineSeconds: 2
- wait: 5
- kubectl: get deploy web -o jsonpath='{range .status.conditions[*]}{.type} {.status} {.reason}{"\n"}{end}'
- kubectl: label node node1 disk=ssd
- kubectl: get deploy web -o jsonpath='{range .status.conditions[*]}{.type} {.status} {.reason}{"\n"}{end}'
---
name: deployment-no-surge
about: With no surge, a full node still rolls.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: node1}
  status:
    allocatable: {cpu: '1'}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web}
  spec:
    replicas: 4
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - name: main
          image: nginx:1.27
          resources:
            requests: {cpu: 250m}
    strategy:
      rollingUpdate: {maxSurge: 0, maxUnavailable: 10%}
steps:
- kubectl: set image deploy web main=nginx:1.28
- kubectl: get rs --no-headers -o custom-columns=C0:'.metadata.annotations.deployment\.kubernetes\.io/revision',C1:.spec.replicas,C2:.status.readyReplicas
- kubectl: patch deploy web -p '{"spec":{"template":{"spec":{"nodeSelector":{"disk":"none"}}}}}'
- kubectl: get rs --no-headers -o custom-columns=C0:'.metadata.annotations.deployment\.kubernetes\.io/revision',C1:.spec.replicas,C2:.status.readyReplicas
---
name: replicaset-adopts-and-releases
about: A ReplicaSet owns whatever bare pods its selector matches.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: node1}
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: stray
    labels: {app: web}
  spec:
    containers:
    - {name: main, image: 'nginx:1.27'}
steps:
- apply: |
    apiVersion: apps/v1
    kind: ReplicaSet
    metadata: {name: web}
    spec:
      replicas: 2
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
        spec:
          containers:
          - {name: main, image: 'nginx:1.27'}
- kubectl: get rs
- kubectl: label pod stray app=other --overwrite
- kubectl: get pod stray -o jsonpath='{.metadata.ownerReferences}'
- kubectl: get rs
- kubectl: delete rs web
---
name: deployment-orphans
about: Orphaned ReplicaSets keep their pods, and are adopted again.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: node1}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web}
  spec:
    replicas: 2
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: main, image: 'nginx:1.27'}
steps:
- kubectl: delete deploy web --cascade=orphan
- kubectl: get rs --no-headers -o custom-columns=C0:.spec.replicas,C1:.metadata.ownerReferences[0].kind
- apply: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
        spec:
          containers:
          - {name: main, image: 'nginx:1.27'}
- kubectl: get rs --no-headers -o custom-columns=C0:.spec.replicas,C1:.metadata.ownerReferences[0].kind
---
name: replicaset-deletion-cost
about: The cheaper pod goes first.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: node1}
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: a
    labels: {app: web}
    annotations: {controller.kubernetes.io/pod-deletion-cost: '5'}
  spec:
    containers:
    - {name: main, image: 'nginx:1.27'}
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: b
    labels: {app: web}
    annotations: {controller.kubernetes.io/pod-deletion-cost: '-5'}
  spec:
    containers:
    - {name: main, image: 'nginx:1.27'}
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: c
    labels: {app: web}
    annotations: {controller.kubernetes.io/pod-deletion-cost: '0'}
  spec:
    containers:
    - {name: main, image: 'nginx:1.27'}
  ---
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web}
  spec:
    replicas: 3
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: main, image: 'nginx:1.27'}
steps:
- kubectl: scale rs web --replicas=2
- kubectl: get pods -o name
- kubectl: scale rs web --replicas=1
- kubectl: get pods -o name
---
name: daemonset-follows-nodes
about: NoSchedule keeps a daemon that is there; NoExecute and a lost label remove it.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node1
    labels: {role: edge}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node2
    labels: {role: edge}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node3
    labels: {role: edge}
  ---
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: agent}
  spec:
    selector:
      matchLabels: {app: agent}
    template:
      metadata:
        labels: {app: agent}
      spec:
        containers:
        - {name: main, image: 'nginx:1.27'}
        nodeSelector: {role: edge}
steps:
- kubectl: taint node node1 a=b:NoSchedule
- kubectl: get ds agent -o jsonpath='{.status}'
- kubectl: taint node node2 a=b:NoExecute
- kubectl: label node node3 role-
- apply: |
    apiVersion: v1
    kind: Node
    metadata:
      name: node4
      labels: {role: edge}
- kubectl: get ds
- kubectl: delete node node4
- kubectl: get ds
---
name: daemonset-stuck-rollout
about: New daemons that do not fit hold up the rest.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node1
    labels: {role: edge}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node2
    labels: {role: edge}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node3
    labels: {role: edge}
  ---
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: agent}
  spec:
    selector:
      matchLabels: {app: agent}
    template:
      metadata:
        labels: {app: agent}
      spec:
        containers:
        - {name: main, image: 'nginx:1.27'}
steps:
- apply: |
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector:
        matchLabels: {app: agent}
      template:
        metadata:
          labels: {app: agent}
        spec:
          containers:
          - name: main
            image: nginx:1.27
            resources:
              requests: {cpu: '8'}
- kubectl: get ds agent -o jsonpath='{.status}'
- kubectl: rollout undo ds agent
- kubectl: get ds
- kubectl: rollout history ds agent
---
name: daemonset-surge-and-on-delete
about: A surge keeps the old daemon until the new one runs; OnDelete replaces nothing.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node1
    labels: {role: edge}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node2
    labels: {role: edge}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node3
    labels: {role: edge}
  ---
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: agent}
  spec:
    selector:
      matchLabels: {app: agent}
    template:
      metadata:
        labels: {app: agent}
      spec:
        containers:
        - {name: main, image: 'nginx:1.27'}
    updateStrategy:
      rollingUpdate: {maxSurge: 2, maxUnavailable: 0}
  ---
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: manual}
  spec:
    selector:
      matchLabels: {app: manual}
    template:
      metadata:
        labels: {app: manual}
      spec:
        containers:
        - {name: main, image: 'nginx:1.27'}
    updateStrategy: {type: OnDelete}
steps:
- kubectl: set resources ds agent --requests=cpu=8
- kubectl: set image ds manual main=nginx:2
- kubectl: get ds
- kubectl: set resources ds agent --requests=cpu=1
- kubectl: get ds
---
name: daemonset-pod-fields
about: What the controller adds to its pods.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: node1}
steps:
- apply: |
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector:
        matchLabels: {app: agent}
      template:
        metadata:
          labels: {app: agent}
        spec:
          containers:
          - {name: main, image: 'nginx:1.27'}
          hostNetwork: true
          tolerations:
          - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 9}
          - {key: a, operator: Exists}
          affinity:
            nodeAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                nodeSelectorTerms:
                - matchExpressions:
                  - {key: x, operator: DoesNotExist}
- kubectl: get pods -o jsonpath='{.items[0].spec.tolerations}'
- kubectl: get pods -o jsonpath='{.items[0].spec.affinity}'
- kubectl: get pods --show-labels
- kubectl: get controllerrevisions
---
name: statefulset-partition
about: Only ordinals from the partition up are updated, also when a pod is made again.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: node1}
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db}
  spec:
    replicas: 3
    selector:
      matchLabels: {app: db}
    template:
      metadata:
        labels: {app: db}
      spec:
        containers:
        - {name: main, image: 'nginx:1.27'}
    serviceName: db
    updateStrategy:
      rollingUpdate: {partition: 2}
steps:
- kubectl: set image sts db main=nginx:2
- kubectl: delete pod db-0 --wait=false
- kubectl: get pods --no-headers -o custom-columns=C0:.metadata.name,C1:.spec.containers[0].image
- kubectl: get sts --no-headers -o custom-columns=C0:.status.currentReplicas,C1:.status.updatedReplicas
- kubectl: patch sts db -p '{"spec":{"updateStrategy":{"rollingUpdate":{"partition":0}}}}'
- kubectl: get sts --no-headers -o custom-columns=C0:.status.currentReplicas,C1:.status.updatedReplicas
---
name: statefulset-stuck-rollout
about: Undoing does not replace the stuck pod of an ordered StatefulSet; a parallel one recovers.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: node1}
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db}
  spec:
    replicas: 2
    selector:
      matchLabels: {app: db}
    template:
      metadata:
        labels: {app: db}
      spec:
        containers:
        - {name: main, image: 'nginx:1.27'}
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: fast}
  spec:
    replicas: 2
    selector:
      matchLabels: {app: fast}
    template:
      metadata:
        labels: {app: fast}
      spec:
        containers:
        - {name: main, image: 'nginx:1.27'}
    podManagementPolicy: Parallel
    ordinals: {start: 5}
steps:
- kubectl: set resources sts db fast --requests=cpu=8
- kubectl: get pods
- kubectl: set resources sts db fast --requests=cpu=1m
- kubectl: get pods
- kubectl: delete pod db-1 --wait=false
---
name: quota-counts
about: What a quota counts, and what it says when it refuses.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: node1}
  ---
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: q}
  spec:
    hard: {requests.cpu: '1', limits.memory: 1Gi, pods: '3', services: '2', services.nodeports: '0', count/deployments.apps: '0'}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: bare}
    spec:
      containers:
      - {name: main, image: 'nginx:1.27'}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: a}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: 600m}
          limits: {memory: 512Mi}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: b}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: 600m}
          limits: {memory: 600Mi}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: c}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: 400m}
          limits: {memory: 100M}
- apply: |
    apiVersion: v1
    kind: Service
    metadata: {name: s}
    spec:
      ports:
      - {port: 80}
      type: NodePort
- apply: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 1
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
        spec:
          containers:
          - {name: main, image: 'nginx:1.27'}
- kubectl: get quota
- kubectl: delete pod a
- kubectl: get quota q -o jsonpath='{.status}'
---
name: quota-scopes
about: A scoped quota covers only some pods.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: node1}
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: high}
  value: 10
  ---
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: lazy}
  spec:
    hard: {pods: '1'}
    scopes: [BestEffort]
  ---
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: high}
  spec:
    hard: {cpu: '1'}
    scopeSelector:
      matchExpressions:
      - scopeName: PriorityClass
        operator: In
        values: [high]
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: a}
    spec:
      containers:
      - {name: main, image: 'nginx:1.27'}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: b}
    spec:
      containers:
      - {name: main, image: 'nginx:1.27'}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: c}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: '2'}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: d}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: '2'}
      priorityClassName: high
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: e}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: '1'}
      priorityClassName: high
- kubectl: get quota
- kubectl: run f --image=nginx
---
name: admission-refuses-replicas
about: A workload is accepted though its pods are not, and recovers.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: node1}
steps:
- apply: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
        spec:
          containers:
          - {name: main, image: 'nginx:1.27'}
          priorityClassName: high
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: rt}
    spec:
      replicas: 1
      selector:
        matchLabels: {app: rt}
      template:
        metadata:
          labels: {app: rt}
        spec:
          containers:
          - {name: main, image: 'nginx:1.27'}
          runtimeClassName: gvisor
- kubectl: get deploy web -o jsonpath='{range .status.conditions[*]}{.type} {.status} {.reason}{"\n"}{end}'
- kubectl: get rs -l app=web -o jsonpath='{.items[0].status.conditions[0].message}'
- kubectl: get rs -l app=rt -o jsonpath='{.items[0].status.conditions[0].message}'
- kubectl: get deploy
---
name: limitrange-bounds
about: Minimum, maximum and ratio, for containers and for the pod.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: node1}
  ---
  apiVersion: v1
  kind: LimitRange
  metadata: {name: l}
  spec:
    limits:
    - type: Container
      min: {cpu: 100m}
      max: {cpu: '1'}
      maxLimitRequestRatio: {cpu: '4'}
    - type: Pod
      max: {memory: 1Gi}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: none}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources: {}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: small}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: 50m}
          limits: {cpu: 100m, memory: 1Gi}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: big}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          limits: {cpu: '2', memory: 1Gi}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: ratio}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: 100m}
          limits: {cpu: 450m, memory: 1Gi}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: fat}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          limits: {memory: 2G}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: fine}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          limits: {memory: 1Gi}
- kubectl: get pod fine -o jsonpath='{.spec.containers[0].resources}{.metadata.annotations.kubernetes\.io/limit-ranger}'
---
name: admission-fields
about: What admission adds to a pod, and what it will not be told.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node1
    labels: {vm: 'yes'}
  ---
  apiVersion: node.k8s.io/v1
  kind: RuntimeClass
  metadata: {name: kata}
  handler: kata
  overhead:
    podFixed: {cpu: 100m}
  scheduling:
    nodeSelector: {vm: 'yes'}
    tolerations:
    - {key: vm, operator: Exists}
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: calm}
  value: 5
  preemptionPolicy: Never
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: a}
    spec:
      containers:
      - {name: main, image: 'nginx:1.27'}
      runtimeClassName: kata
      priorityClassName: calm
      tolerations:
      - {key: vm, value: x}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: b}
    spec:
      containers:
      - {name: main, image: 'nginx:1.27'}
      runtimeClassName: kata
      nodeSelector: {vm: 'no'}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: c}
    spec:
      containers:
      - {name: main, image: 'nginx:1.27'}
      overhead: {cpu: '1'}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: d}
    spec:
      containers:
      - {name: main, image: 'nginx:1.27'}
      runtimeClassName: kata
      overhead: {cpu: '1'}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: e}
    spec:
      containers:
      - {name: main, image: 'nginx:1.27'}
      preemptionPolicy: Never
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: f}
    spec:
      containers:
      - {name: main, image: 'nginx:1.27'}
      runtimeClassName: nope
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: g}
    spec:
      containers:
      - {name: main, image: 'nginx:1.27'}
      tolerations:
      - {operator: Exists}
- kubectl: get pod a -o jsonpath='{.spec.tolerations}{.spec.nodeSelector}{.spec.overhead}{.spec.preemptionPolicy}'
- kubectl: get pod g -o jsonpath='{.spec.tolerations}'
- kubectl: delete priorityclass system-node-critical
- kubectl: delete namespace default
---
name: match-label-keys-merged
about: The keys become expressions when the pod is created.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: node1}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: a
      labels: {app: a, tier: x, team: y}
    spec:
      containers:
      - {name: main, image: 'nginx:1.27'}
      topologySpreadConstraints:
      - labelSelector:
          matchLabels: {app: a}
        topologyKey: kubernetes.io/hostname
        matchLabelKeys: [tier]
        maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: a}
            topologyKey: kubernetes.io/hostname
            matchLabelKeys: [tier]
            mismatchLabelKeys: [team]
- kubectl: get pod a -o jsonpath='{.spec.affinity}{.spec.topologySpreadConstraints}'
- kubectl: label pod a tier=z --overwrite
- kubectl: label pod a other=1
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: a
      labels: {app: a, tier: x, team: y}
    spec:
      containers:
      - {name: main, image: 'nginx:1.27'}
      topologySpreadConstraints:
      - labelSelector:
          matchLabels: {app: a}
        topologyKey: kubernetes.io/hostname
        matchLabelKeys: [tier]
        maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: a}
            topologyKey: kubernetes.io/hostname
            matchLabelKeys: [tier]
            mismatchLabelKeys: [team]
---
name: service-allocation
about: Addresses and node ports are checked, kept and given back.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: node1}
steps:
- apply: |
    apiVersion: v1
    kind: Service
    metadata: {name: a}
    spec:
      ports:
      - {port: 80, nodePort: 30001}
      type: NodePort
      clusterIP: 10.96.0.50
    ---
    apiVersion: v1
    kind: Service
    metadata: {name: b}
    spec:
      ports:
      - {port: 80}
      clusterIP: 10.96.0.50
    ---
    apiVersion: v1
    kind: Service
    metadata: {name: c}
    spec:
      ports:
      - {port: 80}
      clusterIP: 192.168.0.1
    ---
    apiVersion: v1
    kind: Service
    metadata: {name: d}
    spec:
      ports:
      - {port: 80, nodePort: 80}
      type: NodePort
    ---
    apiVersion: v1
    kind: Service
    metadata: {name: e}
    spec:
      ports:
      - {port: 80}
      clusterIP: None
- apply: |
    apiVersion: v1
    kind: Service
    metadata: {name: a}
    spec:
      ports:
      - {port: 80, nodePort: 30001}
      type: NodePort
      clusterIP: 10.96.0.50
- kubectl: patch svc a -p '{"spec":{"type":"ClusterIP"}}'
- kubectl: get svc a e
- apply: |
    apiVersion: v1
    kind: Service
    metadata: {name: f}
    spec:
      ports:
      - {port: 80, nodePort: 30001}
      type: LoadBalancer
- kubectl: get svc f
- apply: |
    apiVersion: v1
    kind: Service
    metadata: {name: a}
    spec:
      ports:
      - {port: 80}
      clusterIP: 10.96.0.51
---
name: budget-arithmetic
about: Percentages round up, and only a plain minAvailable counts bare pods.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: node1}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web}
  spec:
    replicas: 5
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: main, image: 'nginx:1.27'}
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: bare
    labels: {app: bare}
  spec:
    containers:
    - {name: main, image: 'nginx:1.27'}
steps:
- apply: |
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: a}
    spec:
      selector:
        matchLabels: {app: web}
      minAvailable: 50%
    ---
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: b}
    spec:
      selector:
        matchLabels: {app: web}
      maxUnavailable: 30%
    ---
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: c}
    spec:
      selector:
        matchLabels: {app: bare}
      maxUnavailable: 1
    ---
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: d}
    spec:
      selector:
        matchLabels: {app: bare}
      minAvailable: 0
    ---
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: f}
    spec:
      selector:
        matchLabels: {app: nobody}
      minAvailable: 1
    ---
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: g}
    spec:
      selector:
        matchLabels: {app: web}
- kubectl: get pdb --no-headers -o custom-columns=C0:.metadata.name,C1:.status.expectedPods,C2:.status.currentHealthy,C3:.status.desiredHealthy,C4:.status.disruptionsAllowed,C5:.status.conditions[0].reason
- kubectl: scale deploy web --replicas=7
- kubectl: get pdb
- apply: |
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: a}
    spec:
      selector:
        matchLabels: {app: web}
      minAvailable: 50%
---
name: eviction-countdowns
about: The first matching toleration counts, and a countdown that runs is not shortened.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: node1}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: first}
  spec:
    containers:
    - {name: main, image: 'nginx:1.27'}
    tolerations:
    - {key: a, operator: Exists, effect: NoExecute}
    - {key: a, operator: Exists, effect: NoExecute, tolerationSeconds: 1}
    - {key: b, operator: Exists, effect: NoExecute}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: kept}
  spec:
    containers:
    - {name: main, image: 'nginx:1.27'}
    tolerations:
    - {key: a, operator: Exists, effect: NoExecute, tolerationSeconds: 600}
    - {key: b, operator: Exists, effect: NoExecute, tolerationSeconds: 1}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: zero}
  spec:
    containers:
    - {name: main, image: 'nginx:1.27'}
    tolerations:
    - {key: a, operator: Exists, effect: NoExecute, tolerationSeconds: 0}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: second}
  spec:
    containers:
    - {name: main, image: 'nginx:1.27'}
    tolerations:
    - {key: a, operator: Exists, effect: NoExecute}
    - {key: b, operator: Exists, effect: NoExecute, tolerationSeconds: 2}
steps:
- kubectl: taint node node1 a:NoExecute
- kubectl: taint node node1 b:NoExecute
- wait: 4
---
name: node-condition-taints
about: Built-in taints follow the conditions, whatever people do to them.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: node1}
steps:
- kubectl: patch node node1 --subresource=status -p '{"status":{"conditions":[{"type":"MemoryPressure","status":"True"}]}}'
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: a}
    spec:
      containers:
      - {name: main, image: 'nginx:1.27'}
- kubectl: taint node node1 node.kubernetes.io/disk-pressure:NoSchedule
- kubectl: get node node1 -o jsonpath='{.spec.taints[*].key}'
- kubectl: patch node node1 --subresource=status -p '{"status":{"conditions":[{"type":"MemoryPressure","status":"False"}]}}'
---
name: apply-merges
about: Apply removes only what it set before, and says "configured" whenever it sends a patch.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: node1}
steps:
- apply: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 0
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
        spec:
          containers:
          - name: main
            image: nginx:1.27
            env:
            - {name: A, value: '1'}
            - {name: B, value: '2'}
          - {name: side, image: 'nginx:1.27'}
- apply: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 0
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
        spec:
          containers:
          - name: main
            image: nginx:1.27
            env:
            - {name: A, value: '1'}
            - {name: B, value: '2'}
          - {name: side, image: 'nginx:1.27'}
- kubectl: set env deploy web C=4 -c main
- apply: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 0
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
        spec:
          containers:
          - {name: new, image: 'nginx:1.27'}
          - name: main
            image: nginx:1.27
            env:
            - {name: B, value: '3'}
      strategy: {type: Recreate}
- kubectl: get deploy web -o jsonpath='{.spec.strategy}{.spec.template.spec.containers[*].name}{.spec.template.spec.containers[*].env}'
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: 0.5}
      tolerations:
      - {key: a, operator: Exists, effect: NoExecute}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: 0.5}
      tolerations:
      - {key: a, operator: Exists, effect: NoExecute}
- apply: |
    apiVersion: v1
    kind: Node
    metadata:
      name: node1
      labels: {disk: ssd}
- apply: |
    apiVersion: v1
    kind: Node
    metadata:
      name: node1
      labels: {disk: ssd}
- apply: |
    apiVersion: v1
    kind: Node
    metadata: {name: node1}
    status:
      allocatable: {cpu: '8'}
- kubectl: get node node1 -o jsonpath='{.status.allocatable.cpu}{.metadata.labels.disk}'
- kubectl: patch deploy web -p '{"spec":{"template":{"spec":{"containers":[{"name":"z","image":"z"},{"name":"new","$patch":"delete"}]}}}}'
- kubectl: get deploy web -o jsonpath='{.spec.template.spec.containers[*].name}'
- kubectl: patch deploy web --type=json -p '[{"op":"remove","path":"/spec/nope"}]'
---
name: owner-that-never-was
about: A pod copied with its owner reference is collected at once.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: node1}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: lost
      ownerReferences:
      - {apiVersion: apps/v1, kind: ReplicaSet, name: gone, uid: '1234', controller: true}
    spec:
      containers:
      - {name: main, image: 'nginx:1.27'}
- kubectl: get pods
---
name: rollout-under-quota
about: A full quota leaves no room for the surge, until a pod may be unavailable.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: node1}
  ---
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: q}
  spec:
    hard: {pods: '2'}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web}
  spec:
    replicas: 2
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: main, image: 'nginx:1.27'}
steps:
- kubectl: set image deploy web main=nginx:2
- kubectl: get rs --no-headers -o custom-columns=C0:'.metadata.annotations.deployment\.kubernetes\.io/revision',C1:.spec.replicas,C2:.status.readyReplicas
- kubectl: get deploy web -o jsonpath='{range .status.conditions[*]}{.type} {.status} {.reason}{"\n"}{end}'
- kubectl: get deploy
- kubectl: delete quota q
- wait: 3
- kubectl: get rs --no-headers -o custom-columns=C0:'.metadata.annotations.deployment\.kubernetes\.io/revision',C1:.spec.replicas,C2:.status.readyReplicas
---
name: rollout-over-stuck-rollout
about: A third version first clears the pods of the second, which never ran.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: node1}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web}
  spec:
    replicas: 4
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: main, image: 'nginx:1.27'}
steps:
- kubectl: set resources deploy web --requests=cpu=8
- kubectl: set resources deploy web --requests=cpu=9
- kubectl: get rs --no-headers -o custom-columns=C0:'.metadata.annotations.deployment\.kubernetes\.io/revision',C1:.spec.replicas,C2:.status.readyReplicas
- kubectl: scale deploy web --replicas=0
- kubectl: get rs --no-headers -o custom-columns=C0:'.metadata.annotations.deployment\.kubernetes\.io/revision',C1:.spec.replicas,C2:.status.readyReplicas
- kubectl: scale deploy web --replicas=2
- kubectl: get rs --no-headers -o custom-columns=C0:'.metadata.annotations.deployment\.kubernetes\.io/revision',C1:.spec.replicas,C2:.status.readyReplicas
---
name: rollout-anti-affinity-one-at-a-time
about: With one pod per node, a rollout gets by on maxUnavailable.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: node1}
  ---
  apiVersion: v1
  kind: Node
  metadata: {name: node2}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web}
  spec:
    replicas: 2
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: main, image: 'nginx:1.27'}
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels: {app: web}
              topologyKey: kubernetes.io/hostname
    strategy:
      rollingUpdate: {maxSurge: 1, maxUnavailable: 1}
steps:
- kubectl: rollout restart deploy web
- kubectl: get rs --no-headers -o custom-columns=C0:'.metadata.annotations.deployment\.kubernetes\.io/revision',C1:.spec.replicas,C2:.status.readyReplicas
- kubectl: get deploy
---
name: deployment-paused-from-the-start
about: A Deployment that is created paused makes nothing.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: node1}
steps:
- apply: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
        spec:
          containers:
          - {name: main, image: 'nginx:1.27'}
      paused: true
- kubectl: get deploy,rs
- kubectl: get deploy web -o jsonpath='{range .status.conditions[*]}{.type} {.status} {.reason}{"\n"}{end}'
- kubectl: rollout resume deploy web
- kubectl: get rs --no-headers -o custom-columns=C0:'.metadata.annotations.deployment\.kubernetes\.io/revision',C1:.spec.replicas,C2:.status.readyReplicas
---
name: deployment-repairs-its-replicaset
about: A ReplicaSet that is scaled or deleted by hand is put right.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: node1}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web}
  spec:
    replicas: 2
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: main, image: 'nginx:1.27'}
steps:
- kubectl: get deploy web -o name
- kubectl: scale rs -l app=web --replicas=5
- kubectl: get rs --no-headers -o custom-columns=C0:'.metadata.annotations.deployment\.kubernetes\.io/revision',C1:.spec.replicas,C2:.status.readyReplicas
- kubectl: delete rs -l app=web --wait=false
- kubectl: get rs --no-headers -o custom-columns=C0:'.metadata.annotations.deployment\.kubernetes\.io/revision',C1:.spec.replicas,C2:.status.readyReplicas
---
name: deployment-min-ready
about: Availability is counted apart from readiness.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: node1}
steps:
- apply: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 2
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
        spec:
          containers:
          - {name: main, image: 'nginx:1.27'}
      minReadySeconds: 500000
      progressDeadlineSeconds: 600000
- kubectl: get deploy
- kubectl: get deploy web -o jsonpath='{range .status.conditions[*]}{.type} {.status} {.reason}{"\n"}{end}'
- apply: |
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector:
        matchLabels: {app: agent}
      template:
        metadata:
          labels: {app: agent}
        spec:
          containers:
          - {name: main, image: 'nginx:1.27'}
      minReadySeconds: 500000
- kubectl: get ds
- apply: |
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 2
      selector:
        matchLabels: {app: db}
      template:
        metadata:
          labels: {app: db}
        spec:
          containers:
          - {name: main, image: 'nginx:1.27'}
      minReadySeconds: 500000
- kubectl: get sts
---
name: daemonset-preempts
about: A daemon with a high priority makes room on its own node; one without waits.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: node1}
  status:
    allocatable: {cpu: '1'}
  ---
  apiVersion: v1
  kind: Node
  metadata: {name: node2}
  status:
    allocatable: {cpu: '2'}
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: high}
  value: 100
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: a}
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests: {cpu: '1'}
    nodeName: node1
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: b}
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests: {cpu: 500m}
    nodeName: node2
steps:
- apply: |
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: low}
    spec:
      selector:
        matchLabels: {app: low}
      template:
        metadata:
          labels: {app: low}
        spec:
          containers:
          - name: main
            image: nginx:1.27
            resources:
              requests: {cpu: 500m}
- kubectl: get ds
- apply: |
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: high}
    spec:
      selector:
        matchLabels: {app: high}
      template:
        metadata:
          labels: {app: high}
        spec:
          containers:
          - name: main
            image: nginx:1.27
            resources:
              requests: {cpu: 500m}
          priorityClassName: high
- kubectl: get ds
---
name: daemonset-changes-its-nodes
about: A new selector moves the daemons, and nodeName narrows them to one node.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node1
    labels: {role: a}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node2
    labels: {role: b}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node3
    labels: {role: b}
steps:
- apply: |
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector:
        matchLabels: {app: agent}
      template:
        metadata:
          labels: {app: agent}
        spec:
          containers:
          - {name: main, image: 'nginx:1.27'}
          nodeSelector: {role: a}
- apply: |
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector:
        matchLabels: {app: agent}
      template:
        metadata:
          labels: {app: agent}
        spec:
          containers:
          - {name: main, image: 'nginx:1.27'}
          nodeSelector: {role: b}
- kubectl: get ds
- apply: |
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: one}
    spec:
      selector:
        matchLabels: {app: one}
      template:
        metadata:
          labels: {app: one}
        spec:
          containers:
          - {name: main, image: 'nginx:1.27'}
          nodeName: node3
- kubectl: delete ds agent
---
name: statefulset-blocked-scaling
about: An ordered StatefulSet stops at a Pending pod, and sheds it first.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: node1}
  ---
  apiVersion: v1
  kind: Node
  metadata: {name: node2}
steps:
- apply: |
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 4
      selector:
        matchLabels: {app: db}
      template:
        metadata:
          labels: {app: db}
        spec:
          containers:
          - {name: main, image: 'nginx:1.27'}
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector:
                  matchLabels: {app: db}
                topologyKey: kubernetes.io/hostname
- kubectl: get sts
- kubectl: scale sts db --replicas=1
- kubectl: get pods
- kubectl: scale sts db --replicas=3
- apply: |
    apiVersion: v1
    kind: Node
    metadata: {name: node3}
- kubectl: get pods
---
name: quota-follows-changes
about: A quota counts what was there before it, and evicts nothing.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: node1}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: a}
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests: {cpu: '2', memory: 1Gi}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: b}
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests: {cpu: 500m, memory: 1536Mi}
  ---
  apiVersion: v1
  kind: LimitRange
  metadata: {name: l}
  spec:
    limits:
    - type: Container
      defaultRequest: {cpu: 100m, memory: 64Mi}
steps:
- apply: |
    apiVersion: v1
    kind: ResourceQuota
    metadata: {name: q}
    spec:
      hard: {cpu: '1', memory: 4G, count/pods: 2k, configmaps: '1'}
- kubectl: get quota
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: c}
    spec:
      containers:
      - {name: main, image: 'nginx:1.27'}
- kubectl: delete pod a
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: c}
    spec:
      containers:
      - {name: main, image: 'nginx:1.27'}
- kubectl: create configmap one
- kubectl: create configmap two
- kubectl: get quota
---
name: pod-updates
about: A toleration can be added in time, and a gated pod can be narrowed.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node1
    labels: {disk: ssd}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: a}
    spec:
      containers:
      - {name: main, image: 'nginx:1.27'}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: gated}
    spec:
      containers:
      - {name: main, image: 'nginx:1.27'}
      schedulingGates:
      - {name: wait}
- kubectl: patch pod a --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"t","operator":"Exists"}}]'
- kubectl: taint node node1 t:NoExecute
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: gated}
    spec:
      containers:
      - {name: main, image: 'nginx:1.27'}
      nodeSelector: {disk: ssd}
      schedulingGates:
      - {name: wait}
- kubectl: patch pod gated --type=json -p '[{"op":"remove","path":"/spec/schedulingGates"}]'
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: a
      labels: {new: label}
    spec:
      containers:
      - {name: main, image: 'nginx:1.27'}
- kubectl: get pod gated -o jsonpath='{.metadata.generation}'
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: a}
    spec:
      containers:
      - {name: main, image: 'nginx:1.27'}
      nodeSelectr: {a: b}
---
name: node-deleted
about: Pods outlast their node for a while, and are still there when it returns.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: node1}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: main, image: 'nginx:1.27'}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: bare}
  spec:
    containers:
    - {name: main, image: 'nginx:1.27'}
steps:
- kubectl: delete node node1
- kubectl: get pods
- apply: |
    apiVersion: v1
    kind: Node
    metadata: {name: node1}
    spec:
      taints:
      - {key: t, effect: NoExecute}
