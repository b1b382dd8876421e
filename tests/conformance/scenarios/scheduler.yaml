name: scheduler-unreadable-terms
about: Values that the API server accepts and the scheduler cannot read.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: a
    labels: {topology.kubernetes.io/zone: east, disk: ssd}
  status:
    allocatable: {cpu: '2', memory: 4Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: b
    labels: {topology.kubernetes.io/zone: west, disk: hdd}
  status:
    allocatable: {cpu: '4', memory: 6Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: c
    labels: {topology.kubernetes.io/zone: west}
  status:
    allocatable: {cpu: '8', memory: 20Gi}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: word-for-number}
    spec:
      containers:
      - {name: main, image: 'nginx:1.27'}
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 10
            preference:
              matchExpressions:
              - key: disk
                operator: Gt
                values: [big]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: spaces}
    spec:
      containers:
      - {name: main, image: 'nginx:1.27'}
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 10
            preference:
              matchExpressions:
              - key: disk
                operator: In
                values: [very fast]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: two-faults}
    spec:
      containers:
      - {name: main, image: 'nginx:1.27'}
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 10
            preference:
              matchExpressions:
              - {key: disk, operator: Exists}
              - key: disk
                operator: Lt
                values: ['1.5']
              - key: disk
                operator: In
                values: [ssd, a b]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: negative}
    spec:
      containers:
      - {name: main, image: 'nginx:1.27'}
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 10
            preference:
              matchExpressions:
              - key: disk
                operator: Gt
                values: ['-1']
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: one-node}
    spec:
      containers:
      - {name: main, image: 'nginx:1.27'}
      nodeSelector: {disk: ssd}
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 10
            preference:
              matchExpressions:
              - key: disk
                operator: Gt
                values: [big]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: required}
    spec:
      containers:
      - {name: main, image: 'nginx:1.27'}
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: disk
                operator: Gt
                values: [big]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: required-or}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: 100m}
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: disk
                operator: Gt
                values: [big]
            - matchExpressions:
              - {key: disk, operator: Exists}
---
name: scheduler-named-nodes
about: Terms that name nodes which conflict, are missing or are full.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: a
    labels: {topology.kubernetes.io/zone: east, disk: ssd}
  status:
    allocatable: {cpu: '2', memory: 4Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: b
    labels: {topology.kubernetes.io/zone: west, disk: hdd}
  status:
    allocatable: {cpu: '4', memory: 6Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: c
    labels: {topology.kubernetes.io/zone: west}
  status:
    allocatable: {cpu: '8', memory: 20Gi}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: conflict}
    spec:
      containers:
      - {name: main, image: 'nginx:1.27'}
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchFields:
              - key: metadata.name
                operator: In
                values: [a]
              - key: metadata.name
                operator: In
                values: [b]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: missing}
    spec:
      containers:
      - {name: main, image: 'nginx:1.27'}
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchFields:
              - key: metadata.name
                operator: In
                values: [z]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: full}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: '3'}
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchFields:
              - key: metadata.name
                operator: In
                values: [a]
            - matchFields:
              - key: metadata.name
                operator: In
                values: [z]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: either}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: '1'}
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchFields:
              - key: metadata.name
                operator: In
                values: [a]
            - matchFields:
              - key: metadata.name
                operator: In
                values: [c]
---
name: scheduler-gates
about: A gated pod waits outside the queue.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: a
    labels: {topology.kubernetes.io/zone: east, disk: ssd}
  status:
    allocatable: {cpu: '2', memory: 4Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: b
    labels: {topology.kubernetes.io/zone: west, disk: hdd}
  status:
    allocatable: {cpu: '4', memory: 6Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: c
    labels: {topology.kubernetes.io/zone: west}
  status:
    allocatable: {cpu: '8', memory: 20Gi}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: gated}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: '1'}
      schedulingGates:
      - {name: example.com/wait}
- kubectl: get pods
- kubectl: patch pod gated --type=json -p '[{"op":"remove","path":"/spec/schedulingGates"}]'
- kubectl: get pods -o wide
---
name: scheduler-preemption-and-never
about: A pod that never preempts takes room that another pod's preemption frees.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: a
    labels: {topology.kubernetes.io/zone: east, disk: ssd}
  status:
    allocatable: {cpu: '2', memory: 4Gi}
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: low}
  value: 1
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: mid}
  value: 50
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: high}
  value: 100
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: polite}
  value: 200
  preemptionPolicy: Never
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: low}
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests: {cpu: 1500m}
    nodeName: a
    priorityClassName: low
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: polite}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: 1500m}
      priorityClassName: polite
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: high}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: 1500m}
      priorityClassName: high
---
name: scheduler-preemption-for-rules
about: Preemption clears anti-affinity, host ports and skew, but not a missing companion.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: a
    labels: {topology.kubernetes.io/zone: east, disk: ssd}
  status:
    allocatable: {cpu: '2', memory: 4Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: b
    labels: {topology.kubernetes.io/zone: west, disk: hdd}
  status:
    allocatable: {cpu: '4', memory: 6Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: c
    labels: {topology.kubernetes.io/zone: west}
  status:
    allocatable: {cpu: '8', memory: 20Gi}
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: low}
  value: 1
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: mid}
  value: 50
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: high}
  value: 100
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: polite}
  value: 200
  preemptionPolicy: Never
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: w1
    labels: {app: web}
  spec:
    containers:
    - {name: main, image: 'nginx:1.27'}
    nodeName: a
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: other}
  spec:
    containers:
    - {name: main, image: 'nginx:1.27'}
    nodeName: a
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: p}
  spec:
    containers:
    - name: main
      image: nginx:1.27
      ports:
      - {containerPort: 80, hostPort: 80}
    nodeName: b
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: db
    labels: {app: db}
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests: {cpu: '2'}
    nodeName: c
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: apart}
    spec:
      containers:
      - {name: main, image: 'nginx:1.27'}
      priorityClassName: high
      nodeSelector: {disk: ssd}
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: web}
            topologyKey: kubernetes.io/hostname
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: port}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        ports:
        - {containerPort: 80, hostPort: 80}
      priorityClassName: high
      nodeSelector: {disk: hdd}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: together}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: '7'}
      priorityClassName: high
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: db}
            topologyKey: kubernetes.io/hostname
---
name: scheduler-too-many-pods
about: The limit on pods is cleared by preemption, unless it is zero.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: a
    labels: {k: a}
  status:
    allocatable: {cpu: '4', memory: 8Gi, pods: '1'}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: b
    labels: {k: b}
  status:
    allocatable: {cpu: '4', memory: 8Gi, pods: '0'}
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: low}
  value: 1
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: mid}
  value: 50
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: high}
  value: 100
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: polite}
  value: 200
  preemptionPolicy: Never
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: low}
  spec:
    containers:
    - {name: main, image: 'nginx:1.27'}
    nodeName: a
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: high}
    spec:
      containers:
      - {name: main, image: 'nginx:1.27'}
      priorityClassName: high
      nodeSelector: {k: a}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: none}
    spec:
      containers:
      - {name: main, image: 'nginx:1.27'}
      priorityClassName: high
      nodeSelector: {k: b}
---
name: scheduler-empty-zone-value
about: A zone label with an empty value, beside nodes without one.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: a
    labels: {topology.kubernetes.io/zone: ''}
  status:
    allocatable: {cpu: '2', memory: 4Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata: {name: b}
  status:
    allocatable: {cpu: '4', memory: 6Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: c
    labels: {topology.kubernetes.io/zone: west}
  status:
    allocatable: {cpu: '8', memory: 20Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata: {name: d}
  status:
    allocatable: {cpu: '6', memory: 11Gi}
steps:
- apply: |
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
          - name: main
            image: nginx:1.27
            resources:
              requests: {cpu: 300m, memory: 200Mi}
---
name: scheduler-storage-and-hugepages
about: Ephemeral storage, huge pages and sidecar ports.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: a}
  status:
    allocatable: {cpu: '2', memory: 4Gi, ephemeral-storage: 10Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata: {name: b}
  status:
    allocatable: {cpu: '4', memory: 6Gi, hugepages-2Mi: 1Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: c
    labels: {topology.kubernetes.io/zone: west}
  status:
    allocatable: {cpu: '8', memory: 20Gi}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: disk}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {ephemeral-storage: 20Gi}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: pages}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          limits: {hugepages-2Mi: 1Gi, memory: 1Gi}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: more-pages}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          limits: {hugepages-2Mi: 1Gi, memory: 1Gi}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: sidecar}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: 100m}
      initContainers:
      - name: s
        image: nginx:1.27
        restartPolicy: Always
        ports:
        - {containerPort: 80, hostPort: 80}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: init}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: 100m}
      initContainers:
      - name: s
        image: nginx:1.27
        ports:
        - {containerPort: 80, hostPort: 80}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: host}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        ports:
        - {containerPort: 80}
      hostNetwork: true
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: vast}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {memory: 7Ei}
---
name: scheduler-pod-level-residents
about: Pods with requests of their own, as later pods' scores count them.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: a
    labels: {topology.kubernetes.io/zone: east, disk: ssd}
  status:
    allocatable: {cpu: '2', memory: 4Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: b
    labels: {topology.kubernetes.io/zone: west, disk: hdd}
  status:
    allocatable: {cpu: '4', memory: 6Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: c
    labels: {topology.kubernetes.io/zone: west}
  status:
    allocatable: {cpu: '8', memory: 20Gi}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: cpu-only}
    spec:
      containers:
      - {name: main, image: 'nginx:1.27'}
      resources:
        requests: {cpu: '1'}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: both}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: 100m}
      resources:
        requests: {cpu: '1', memory: 1Gi}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: limits}
    spec:
      containers:
      - {name: main, image: 'nginx:1.27'}
      resources:
        limits: {memory: 2Gi}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: plain}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: 100m}
---
name: scheduler-added-affinity
about: The profile's own node affinity.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: a
    labels: {topology.kubernetes.io/zone: east, disk: ssd}
  status:
    allocatable: {cpu: '2', memory: 4Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: b
    labels: {topology.kubernetes.io/zone: west, disk: hdd}
  status:
    allocatable: {cpu: '4', memory: 6Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: c
    labels: {topology.kubernetes.io/zone: west}
  status:
    allocatable: {cpu: '8', memory: 20Gi}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: small}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: 300m, memory: 1Gi}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: hdd}
    spec:
      containers:
      - {name: main, image: 'nginx:1.27'}
      nodeSelector: {disk: nvme}
scheduler: |
  apiVersion: kubescheduler.config.k8s.io/v1
  kind: KubeSchedulerConfiguration
  profiles:
  - schedulerName: default-scheduler
    pluginConfig:
    - name: NodeAffinity
      args:
        addedAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - {key: disk, operator: Exists}
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 5
            preference:
              matchExpressions:
              - key: disk
                operator: In
                values: [ssd]
---
name: scheduler-listed-defaults
about: Default constraints from the configuration.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: a
    labels: {topology.kubernetes.io/zone: east, disk: ssd}
  status:
    allocatable: {cpu: '2', memory: 4Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: b
    labels: {topology.kubernetes.io/zone: west, disk: hdd}
  status:
    allocatable: {cpu: '4', memory: 6Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: c
    labels: {topology.kubernetes.io/zone: west}
  status:
    allocatable: {cpu: '8', memory: 20Gi}
steps:
- apply: |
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
          - name: main
            image: nginx:1.27
            resources:
              requests: {cpu: 300m, memory: 200Mi}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: small}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: 300m, memory: 1Gi}
scheduler: |
  apiVersion: kubescheduler.config.k8s.io/v1
  kind: KubeSchedulerConfiguration
  profiles:
  - schedulerName: default-scheduler
    pluginConfig:
    - name: PodTopologySpread
      args:
        defaultingType: List
        defaultConstraints:
        - {maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule}
        - {maxSkew: 2, topologyKey: disk, whenUnsatisfiable: ScheduleAnyway}
---
name: scheduler-balance-of-four
about: Balance over more than two resources, and ignored ones.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: a}
  status:
    allocatable: {cpu: '2', memory: 4Gi, example.com/gpu: '2'}
  ---
  apiVersion: v1
  kind: Node
  metadata: {name: b}
  status:
    allocatable: {cpu: '4', memory: 6Gi, example.com/gpu: '8', ephemeral-storage: 10Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: c
    labels: {topology.kubernetes.io/zone: west}
  status:
    allocatable: {cpu: '8', memory: 20Gi}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: one}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: 700m, memory: 1Gi}
          limits: {example.com/gpu: '1'}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: many}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: 700m, memory: 1Gi}
          limits: {example.com/gpu: '20'}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: small}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: 300m, memory: 1Gi}
scheduler: |
  apiVersion: kubescheduler.config.k8s.io/v1
  kind: KubeSchedulerConfiguration
  profiles:
  - schedulerName: default-scheduler
    pluginConfig:
    - name: NodeResourcesBalancedAllocation
      args:
        resources:
        - {name: cpu, weight: 1}
        - {name: memory, weight: 1}
        - {name: example.com/gpu, weight: 1}
        - {name: ephemeral-storage, weight: 1}
    - name: NodeResourcesFit
      args:
        ignoredResourceGroups: [example.com]
        scoringStrategy:
          type: LeastAllocated
          resources:
          - {name: cpu}
          - {name: example.com/gpu, weight: 4}
          - {name: ephemeral-storage, weight: 2}
---
name: scheduler-ignore-existing
about: Existing pods' preferences can be ignored.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: a
    labels: {topology.kubernetes.io/zone: east, disk: ssd}
  status:
    allocatable: {cpu: '2', memory: 4Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: b
    labels: {topology.kubernetes.io/zone: west, disk: hdd}
  status:
    allocatable: {cpu: '4', memory: 6Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: c
    labels: {topology.kubernetes.io/zone: west}
  status:
    allocatable: {cpu: '8', memory: 20Gi}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: fan}
  spec:
    containers:
    - {name: main, image: 'nginx:1.27'}
    nodeName: a
    affinity:
      podAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - weight: 50
          podAffinityTerm:
            labelSelector:
              matchLabels: {app: web}
            topologyKey: kubernetes.io/hostname
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: w
      labels: {app: web}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: 100m}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: w2
      labels: {app: web}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: 100m}
      affinity:
        podAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 1
            podAffinityTerm:
              labelSelector:
                matchLabels: {app: none}
              topologyKey: kubernetes.io/hostname
scheduler: |
  apiVersion: kubescheduler.config.k8s.io/v1
  kind: KubeSchedulerConfiguration
  profiles:
  - schedulerName: default-scheduler
    pluginConfig:
    - name: InterPodAffinity
      args: {ignorePreferredTermsOfExistingPods: true}
---
name: scheduler-no-preemption
about: Without DefaultPreemption.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: a
    labels: {topology.kubernetes.io/zone: east, disk: ssd}
  status:
    allocatable: {cpu: '2', memory: 4Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: b
    labels: {topology.kubernetes.io/zone: west, disk: hdd}
  status:
    allocatable: {cpu: '4', memory: 6Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: c
    labels: {topology.kubernetes.io/zone: west}
  status:
    allocatable: {cpu: '8', memory: 20Gi}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: big}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: '20'}
scheduler: |
  apiVersion: kubescheduler.config.k8s.io/v1
  kind: KubeSchedulerConfiguration
  profiles:
  - schedulerName: default-scheduler
    plugins:
      postFilter:
        disabled:
        - {name: DefaultPreemption}
---
name: scheduler-no-post-filter
about: Without any PostFilter.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: a
    labels: {topology.kubernetes.io/zone: east, disk: ssd}
  status:
    allocatable: {cpu: '2', memory: 4Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: b
    labels: {topology.kubernetes.io/zone: west, disk: hdd}
  status:
    allocatable: {cpu: '4', memory: 6Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: c
    labels: {topology.kubernetes.io/zone: west}
  status:
    allocatable: {cpu: '8', memory: 20Gi}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: big}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: '20'}
scheduler: |
  apiVersion: kubescheduler.config.k8s.io/v1
  kind: KubeSchedulerConfiguration
  profiles:
  - schedulerName: default-scheduler
    plugins:
      postFilter:
        disabled:
        - {name: '*'}
---
name: scheduler-reordered
about: A plugin named at its extension point runs first.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: a
    labels: {topology.kubernetes.io/zone: east, disk: ssd}
  status:
    allocatable: {cpu: '2', memory: 4Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: b
    labels: {topology.kubernetes.io/zone: west, disk: hdd}
  status:
    allocatable: {cpu: '4', memory: 6Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: c
    labels: {topology.kubernetes.io/zone: west}
  status:
    allocatable: {cpu: '8', memory: 20Gi}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: both}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: '20'}
      nodeSelector: {disk: ssd}
scheduler: |
  apiVersion: kubescheduler.config.k8s.io/v1
  kind: KubeSchedulerConfiguration
  profiles:
  - schedulerName: default-scheduler
    plugins:
      filter:
        enabled:
        - {name: NodeResourcesFit}
      postFilter:
        enabled:
        - {name: DefaultPreemption}
---
name: scheduler-weights
about: A plugin named without a weight gets 1.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: a
    labels: {topology.kubernetes.io/zone: east, disk: ssd}
  status:
    allocatable: {cpu: '2', memory: 4Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: b
    labels: {topology.kubernetes.io/zone: west, disk: hdd}
  status:
    allocatable: {cpu: '4', memory: 6Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: c
    labels: {topology.kubernetes.io/zone: west}
  status:
    allocatable: {cpu: '8', memory: 20Gi}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: 300m}
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 10
            preference:
              matchExpressions:
              - {key: disk, operator: Exists}
scheduler: |
  apiVersion: kubescheduler.config.k8s.io/v1
  kind: KubeSchedulerConfiguration
  profiles:
  - schedulerName: default-scheduler
    plugins:
      multiPoint:
        enabled:
        - {name: TaintToleration}
        - {name: ImageLocality, weight: 4}
      score:
        enabled:
        - {name: NodeAffinity}
        - {name: NodeResourcesFit, weight: 5}
---
name: scheduler-bare-profile
about: Only the plugins that are named.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: a
    labels: {topology.kubernetes.io/zone: east, disk: ssd}
  status:
    allocatable: {cpu: '2', memory: 4Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: b
    labels: {topology.kubernetes.io/zone: west, disk: hdd}
  status:
    allocatable: {cpu: '4', memory: 6Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: c
    labels: {topology.kubernetes.io/zone: west}
  status:
    allocatable: {cpu: '8', memory: 20Gi}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: 300m}
      nodeSelector: {x: y}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: big}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: '20'}
scheduler: |
  apiVersion: kubescheduler.config.k8s.io/v1
  kind: KubeSchedulerConfiguration
  profiles:
  - schedulerName: default-scheduler
    plugins:
      multiPoint:
        disabled:
        - {name: '*'}
        enabled:
        - {name: PrioritySort}
        - {name: NodeResourcesFit}
        - {name: DefaultBinder}
---
name: scheduler-no-fit-filter
about: A node can be overcommitted without the filter.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: a
    labels: {topology.kubernetes.io/zone: east, disk: ssd}
  status:
    allocatable: {cpu: '2', memory: 4Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: b
    labels: {topology.kubernetes.io/zone: west, disk: hdd}
  status:
    allocatable: {cpu: '4', memory: 6Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: c
    labels: {topology.kubernetes.io/zone: west}
  status:
    allocatable: {cpu: '8', memory: 20Gi}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: big}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: '20'}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: small}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: 300m, memory: 1Gi}
scheduler: |
  apiVersion: kubescheduler.config.k8s.io/v1
  kind: KubeSchedulerConfiguration
  profiles:
  - schedulerName: default-scheduler
    plugins:
      filter:
        disabled:
        - {name: NodeResourcesFit}
---
name: scheduler-no-prefilter-noderesourcesfit
about: A filter without its PreFilter fails.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: a
    labels: {topology.kubernetes.io/zone: east, disk: ssd}
  status:
    allocatable: {cpu: '2', memory: 4Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: b
    labels: {topology.kubernetes.io/zone: west, disk: hdd}
  status:
    allocatable: {cpu: '4', memory: 6Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: c
    labels: {topology.kubernetes.io/zone: west}
  status:
    allocatable: {cpu: '8', memory: 20Gi}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: small}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: 300m, memory: 1Gi}
scheduler: |
  apiVersion: kubescheduler.config.k8s.io/v1
  kind: KubeSchedulerConfiguration
  profiles:
  - schedulerName: default-scheduler
    plugins:
      preFilter:
        disabled:
        - {name: NodeResourcesFit}
---
name: scheduler-no-prefilter-nodeports
about: A filter without its PreFilter fails.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: a
    labels: {topology.kubernetes.io/zone: east, disk: ssd}
  status:
    allocatable: {cpu: '2', memory: 4Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: b
    labels: {topology.kubernetes.io/zone: west, disk: hdd}
  status:
    allocatable: {cpu: '4', memory: 6Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: c
    labels: {topology.kubernetes.io/zone: west}
  status:
    allocatable: {cpu: '8', memory: 20Gi}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: small}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: 300m, memory: 1Gi}
scheduler: |
  apiVersion: kubescheduler.config.k8s.io/v1
  kind: KubeSchedulerConfiguration
  profiles:
  - schedulerName: default-scheduler
    plugins:
      preFilter:
        disabled:
        - {name: NodePorts}
---
name: scheduler-no-prefilter-podtopologyspread
about: A filter without its PreFilter fails.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: a
    labels: {topology.kubernetes.io/zone: east, disk: ssd}
  status:
    allocatable: {cpu: '2', memory: 4Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: b
    labels: {topology.kubernetes.io/zone: west, disk: hdd}
  status:
    allocatable: {cpu: '4', memory: 6Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: c
    labels: {topology.kubernetes.io/zone: west}
  status:
    allocatable: {cpu: '8', memory: 20Gi}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: small}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: 300m, memory: 1Gi}
scheduler: |
  apiVersion: kubescheduler.config.k8s.io/v1
  kind: KubeSchedulerConfiguration
  profiles:
  - schedulerName: default-scheduler
    plugins:
      preFilter:
        disabled:
        - {name: PodTopologySpread}
---
name: scheduler-no-prefilter-interpodaffinity
about: A filter without its PreFilter fails.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: a
    labels: {topology.kubernetes.io/zone: east, disk: ssd}
  status:
    allocatable: {cpu: '2', memory: 4Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: b
    labels: {topology.kubernetes.io/zone: west, disk: hdd}
  status:
    allocatable: {cpu: '4', memory: 6Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: c
    labels: {topology.kubernetes.io/zone: west}
  status:
    allocatable: {cpu: '8', memory: 20Gi}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: small}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: 300m, memory: 1Gi}
scheduler: |
  apiVersion: kubescheduler.config.k8s.io/v1
  kind: KubeSchedulerConfiguration
  profiles:
  - schedulerName: default-scheduler
    plugins:
      preFilter:
        disabled:
        - {name: InterPodAffinity}
---
name: scheduler-no-prescore-tainttoleration
about: A score without its PreScore.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: a
    labels: {topology.kubernetes.io/zone: east, disk: ssd}
  status:
    allocatable: {cpu: '2', memory: 4Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: b
    labels: {topology.kubernetes.io/zone: west, disk: hdd}
  status:
    allocatable: {cpu: '4', memory: 6Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: c
    labels: {topology.kubernetes.io/zone: west}
  status:
    allocatable: {cpu: '8', memory: 20Gi}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: small}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: 300m, memory: 1Gi}
scheduler: |
  apiVersion: kubescheduler.config.k8s.io/v1
  kind: KubeSchedulerConfiguration
  profiles:
  - schedulerName: default-scheduler
    plugins:
      preScore:
        disabled:
        - {name: TaintToleration}
---
name: scheduler-no-prescore-podtopologyspread
about: A score without its PreScore.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: a
    labels: {topology.kubernetes.io/zone: east, disk: ssd}
  status:
    allocatable: {cpu: '2', memory: 4Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: b
    labels: {topology.kubernetes.io/zone: west, disk: hdd}
  status:
    allocatable: {cpu: '4', memory: 6Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: c
    labels: {topology.kubernetes.io/zone: west}
  status:
    allocatable: {cpu: '8', memory: 20Gi}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: small}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: 300m, memory: 1Gi}
scheduler: |
  apiVersion: kubescheduler.config.k8s.io/v1
  kind: KubeSchedulerConfiguration
  profiles:
  - schedulerName: default-scheduler
    plugins:
      preScore:
        disabled:
        - {name: PodTopologySpread}
---
name: scheduler-no-prescore-interpodaffinity
about: A score without its PreScore.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: a
    labels: {topology.kubernetes.io/zone: east, disk: ssd}
  status:
    allocatable: {cpu: '2', memory: 4Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: b
    labels: {topology.kubernetes.io/zone: west, disk: hdd}
  status:
    allocatable: {cpu: '4', memory: 6Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: c
    labels: {topology.kubernetes.io/zone: west}
  status:
    allocatable: {cpu: '8', memory: 20Gi}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: small}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: 300m, memory: 1Gi}
scheduler: |
  apiVersion: kubescheduler.config.k8s.io/v1
  kind: KubeSchedulerConfiguration
  profiles:
  - schedulerName: default-scheduler
    plugins:
      preScore:
        disabled:
        - {name: InterPodAffinity}
---
name: scheduler-no-prescore-resources
about: These scores need no PreScore.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: a
    labels: {topology.kubernetes.io/zone: east, disk: ssd}
  status:
    allocatable: {cpu: '2', memory: 4Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: b
    labels: {topology.kubernetes.io/zone: west, disk: hdd}
  status:
    allocatable: {cpu: '4', memory: 6Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: c
    labels: {topology.kubernetes.io/zone: west}
  status:
    allocatable: {cpu: '8', memory: 20Gi}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: small}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: 300m, memory: 1Gi}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: none}
    spec:
      containers:
      - {name: main, image: 'nginx:1.27'}
scheduler: |
  apiVersion: kubescheduler.config.k8s.io/v1
  kind: KubeSchedulerConfiguration
  profiles:
  - schedulerName: default-scheduler
    plugins:
      preScore:
        disabled:
        - {name: NodeResourcesFit}
        - {name: NodeResourcesBalancedAllocation}
        - {name: NodeAffinity}
