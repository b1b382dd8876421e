# After the first step of each scenario come the steps that answer its `what_if`.
name: what-if-zone-with-volumes
about: A disk cannot leave its zone, and an empty zone still counts in a spread constraint.
what_if:
  fail_zone: a
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: ash
    labels: {topology.kubernetes.io/zone: a}
  status:
    allocatable: {cpu: '4'}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: birch
    labels: {topology.kubernetes.io/zone: b}
  status:
    allocatable: {cpu: '3'}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: cedar
    labels: {topology.kubernetes.io/zone: c}
  status:
    allocatable: {cpu: '2'}
  ---
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: zonal}
  provisioner: disks.example.com
  volumeBindingMode: WaitForFirstConsumer
steps:
- apply: |
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      selector:
        matchLabels: {app: db}
      template:
        metadata:
          labels: {app: db}
        spec:
          containers:
          - name: main
            image: nginx
            resources:
              requests: {cpu: 100m}
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector:
                  matchLabels: {app: db}
                topologyKey: topology.kubernetes.io/zone
      serviceName: db
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          storageClassName: zonal
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
      replicas: 3
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
        spec:
          containers:
          - name: main
            image: nginx
            resources:
              requests: {cpu: 100m}
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: topology.kubernetes.io/zone
            whenUnsatisfiable: DoNotSchedule
            labelSelector:
              matchLabels: {app: web}
      replicas: 3
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec:
      selector:
        matchLabels: {app: api}
      template:
        metadata:
          labels: {app: api}
        spec:
          containers:
          - name: main
            image: nginx
            resources:
              requests: {cpu: 100m}
      replicas: 3
    ---
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: logs}
    spec:
      selector:
        matchLabels: {app: logs}
      template:
        metadata:
          labels: {app: logs}
        spec:
          containers:
          - name: main
            image: nginx
            resources:
              requests: {cpu: 100m}
    ---
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: proxy}
    spec:
      selector:
        matchLabels: {app: proxy}
      template:
        metadata:
          labels: {app: proxy}
        spec:
          containers:
          - name: main
            image: nginx
            resources:
              requests: {cpu: 100m}
          tolerations:
          - {operator: Exists}
- kubectl: patch node ash --subresource=status -p '{"status":{"conditions":[{"type":"Ready","status":"Unknown"}]}}'
- kubectl: taint node -l topology.kubernetes.io/zone=a node.kubernetes.io/out-of-service=nodeshutdown:NoExecute --overwrite
---
name: what-if-zone-of-two-nodes
about: What is left has too little room.
what_if:
  fail_zone: a
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: alder
    labels: {topology.kubernetes.io/zone: a}
  status:
    allocatable: {cpu: '4'}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: ash
    labels: {topology.kubernetes.io/zone: a}
  status:
    allocatable: {cpu: '4'}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: birch
    labels: {topology.kubernetes.io/zone: b}
  status:
    allocatable: {cpu: '3'}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: cedar
    labels: {topology.kubernetes.io/zone: c}
  status:
    allocatable: {cpu: '2'}
steps:
- apply: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: big}
    spec:
      selector:
        matchLabels: {app: big}
      template:
        metadata:
          labels: {app: big}
        spec:
          containers:
          - name: main
            image: nginx
            resources:
              requests: {cpu: 1400m}
      replicas: 8
- kubectl: patch node alder ash --subresource=status -p '{"status":{"conditions":[{"type":"Ready","status":"Unknown"}]}}'
- kubectl: taint node -l topology.kubernetes.io/zone=a node.kubernetes.io/out-of-service=nodeshutdown:NoExecute --overwrite
---
name: what-if-node-with-bare-pod
about: Anti-affinity leaves no node, a bare pod is lost, and a StatefulSet without disks moves.
what_if:
  fail_node: ash
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: ash
    labels: {topology.kubernetes.io/zone: a}
  status:
    allocatable: {cpu: '4'}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: birch
    labels: {topology.kubernetes.io/zone: b}
  status:
    allocatable: {cpu: '3'}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: cedar
    labels: {topology.kubernetes.io/zone: c}
  status:
    allocatable: {cpu: '2'}
steps:
- apply: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: cache}
    spec:
      selector:
        matchLabels: {app: cache}
      template:
        metadata:
          labels: {app: cache}
        spec:
          containers:
          - name: main
            image: nginx
            resources:
              requests: {cpu: 100m}
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector:
                  matchLabels: {app: cache}
                topologyKey: kubernetes.io/hostname
      replicas: 3
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: solo
      labels: {app: solo}
    spec:
      containers:
      - name: main
        image: nginx
        resources:
          requests: {cpu: 100m}
      nodeSelector: {kubernetes.io/hostname: ash}
    ---
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: queue}
    spec:
      selector:
        matchLabels: {app: queue}
      template:
        metadata:
          labels: {app: queue}
        spec:
          containers:
          - name: main
            image: nginx
            resources:
              requests: {cpu: 100m}
          affinity:
            nodeAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                preference:
                  matchExpressions:
                  - key: kubernetes.io/hostname
                    operator: In
                    values: [ash]
      serviceName: queue
      replicas: 1
    ---
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: cache}
    spec:
      selector:
        matchLabels: {app: cache}
      minAvailable: 3
- kubectl: patch node ash --subresource=status -p '{"status":{"conditions":[{"type":"Ready","status":"Unknown"}]}}'
- kubectl: taint node ash node.kubernetes.io/out-of-service=nodeshutdown:NoExecute --overwrite
---
name: what-if-node-with-jobs
about: One Job tries again, and the other may not.
what_if:
  fail_node: ash
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: ash
    labels: {topology.kubernetes.io/zone: a}
  status:
    allocatable: {cpu: '4'}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: birch
    labels: {topology.kubernetes.io/zone: b}
  status:
    allocatable: {cpu: '3'}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: cedar
    labels: {topology.kubernetes.io/zone: c}
  status:
    allocatable: {cpu: '2'}
steps:
- apply: |
    apiVersion: batch/v1
    kind: Job
    metadata: {name: patient}
    spec:
      backoffLimit: 3
      template:
        spec:
          containers:
          - name: main
            image: nginx
            resources:
              requests: {cpu: 100m}
          restartPolicy: Never
          affinity:
            nodeAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                preference:
                  matchExpressions:
                  - key: kubernetes.io/hostname
                    operator: In
                    values: [ash]
    ---
    apiVersion: batch/v1
    kind: Job
    metadata: {name: brittle}
    spec:
      backoffLimit: 0
      template:
        spec:
          containers:
          - name: main
            image: nginx
            resources:
              requests: {cpu: 100m}
          restartPolicy: Never
          affinity:
            nodeAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                preference:
                  matchExpressions:
                  - key: kubernetes.io/hostname
                    operator: In
                    values: [ash]
- kubectl: patch node ash --subresource=status -p '{"status":{"conditions":[{"type":"Ready","status":"Unknown"}]}}'
- kubectl: taint node ash node.kubernetes.io/out-of-service=nodeshutdown:NoExecute --overwrite
- wait: 13
---
name: what-if-drain-passes
about: A budget slows the drain, and a disk waits for its node.
what_if:
  drain: all
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: ash
    labels: {topology.kubernetes.io/zone: a}
  status:
    allocatable: {cpu: '4'}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: birch
    labels: {topology.kubernetes.io/zone: b}
  status:
    allocatable: {cpu: '3'}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: cedar
    labels: {topology.kubernetes.io/zone: c}
  status:
    allocatable: {cpu: '2'}
  ---
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: zonal}
  provisioner: disks.example.com
  volumeBindingMode: WaitForFirstConsumer
steps:
- apply: |
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      selector:
        matchLabels: {app: db}
      template:
        metadata:
          labels: {app: db}
        spec:
          containers:
          - name: main
            image: nginx
            resources:
              requests: {cpu: 100m}
          affinity:
            nodeAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                preference:
                  matchExpressions:
                  - key: kubernetes.io/hostname
                    operator: In
                    values: [ash]
      serviceName: db
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          storageClassName: zonal
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
      replicas: 1
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
        spec:
          containers:
          - name: main
            image: nginx
            resources:
              requests: {cpu: 100m}
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector:
                  matchLabels: {app: web}
                topologyKey: kubernetes.io/hostname
      replicas: 2
    ---
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec:
      selector:
        matchLabels: {app: web}
      maxUnavailable: 1
    ---
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: logs}
    spec:
      selector:
        matchLabels: {app: logs}
      template:
        metadata:
          labels: {app: logs}
        spec:
          containers:
          - name: main
            image: nginx
            resources:
              requests: {cpu: 100m}
- kubectl: drain ash --ignore-daemonsets --delete-emptydir-data --timeout=12s
- kubectl: uncordon ash
- kubectl: drain birch --ignore-daemonsets --delete-emptydir-data --timeout=17s
- kubectl: uncordon birch
- kubectl: drain cedar --ignore-daemonsets --delete-emptydir-data --timeout=17s
- kubectl: uncordon cedar
---
name: what-if-drain-stopped-by-budget
about: The budget allows nothing.
what_if:
  drain: all
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: ash
    labels: {topology.kubernetes.io/zone: a}
  status:
    allocatable: {cpu: '4'}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: birch
    labels: {topology.kubernetes.io/zone: b}
  status:
    allocatable: {cpu: '3'}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: cedar
    labels: {topology.kubernetes.io/zone: c}
  status:
    allocatable: {cpu: '2'}
steps:
- apply: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
        spec:
          containers:
          - name: main
            image: nginx
            resources:
              requests: {cpu: 100m}
          nodeSelector: {topology.kubernetes.io/zone: b}
      replicas: 2
    ---
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec:
      selector:
        matchLabels: {app: web}
      minAvailable: 2
    ---
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: logs}
    spec:
      selector:
        matchLabels: {app: logs}
      template:
        metadata:
          labels: {app: logs}
        spec:
          containers:
          - name: main
            image: nginx
            resources:
              requests: {cpu: 100m}
- kubectl: drain ash --ignore-daemonsets --delete-emptydir-data --timeout=12s
- kubectl: uncordon ash
- kubectl: drain birch --ignore-daemonsets --delete-emptydir-data --timeout=22s
---
name: what-if-drain-stopped-by-no-room
about: The first replacement stays Pending, so the budget keeps the second pod.
what_if:
  drain: all
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: ash
    labels: {topology.kubernetes.io/zone: a}
  status:
    allocatable: {cpu: '4'}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: birch
    labels: {topology.kubernetes.io/zone: b}
  status:
    allocatable: {cpu: '3'}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: cedar
    labels: {topology.kubernetes.io/zone: c}
  status:
    allocatable: {cpu: '2'}
steps:
- apply: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
        spec:
          containers:
          - name: main
            image: nginx
            resources:
              requests: {cpu: 100m}
          nodeSelector: {topology.kubernetes.io/zone: a}
      replicas: 2
    ---
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec:
      selector:
        matchLabels: {app: web}
      maxUnavailable: 1
- kubectl: drain ash --ignore-daemonsets --delete-emptydir-data --timeout=22s
---
name: what-if-drain-stopped-by-bare-pod
about: kubectl refuses to evict a pod without a controller.
what_if:
  drain: all
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: ash
    labels: {topology.kubernetes.io/zone: a}
  status:
    allocatable: {cpu: '4'}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: birch
    labels: {topology.kubernetes.io/zone: b}
  status:
    allocatable: {cpu: '3'}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: cedar
    labels: {topology.kubernetes.io/zone: c}
  status:
    allocatable: {cpu: '2'}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: solo
      labels: {app: solo}
    spec:
      containers:
      - name: main
        image: nginx
        resources:
          requests: {cpu: 100m}
      nodeSelector: {kubernetes.io/hostname: birch}
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
        spec:
          containers:
          - name: main
            image: nginx
            resources:
              requests: {cpu: 100m}
          affinity:
            nodeAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 100
                preference:
                  matchExpressions:
                  - key: kubernetes.io/hostname
                    operator: In
                    values: [ash]
      replicas: 1
- kubectl: drain ash --ignore-daemonsets --delete-emptydir-data --timeout=12s
- kubectl: uncordon ash
- kubectl: drain birch --ignore-daemonsets --delete-emptydir-data --timeout=12s
---
name: what-if-fit-until-cpu
about: CPU runs out, beside a DaemonSet.
what_if:
  fit: deployment/web
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: ash
    labels: {topology.kubernetes.io/zone: a}
  status:
    allocatable: {cpu: '4'}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: birch
    labels: {topology.kubernetes.io/zone: b}
  status:
    allocatable: {cpu: '3'}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: cedar
    labels: {topology.kubernetes.io/zone: c}
  status:
    allocatable: {cpu: '2'}
steps:
- apply: |
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: logs}
    spec:
      selector:
        matchLabels: {app: logs}
      template:
        metadata:
          labels: {app: logs}
        spec:
          containers:
          - name: main
            image: nginx
            resources:
              requests: {cpu: 500m}
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
        spec:
          containers:
          - name: main
            image: nginx
            resources:
              requests: {cpu: '1'}
      replicas: 2
- kubectl: scale deployment/web --replicas=7
---
name: what-if-fit-until-anti-affinity
about: Each replica needs a zone of its own.
what_if:
  fit: db
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: ash
    labels: {topology.kubernetes.io/zone: a}
  status:
    allocatable: {cpu: '4'}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: birch
    labels: {topology.kubernetes.io/zone: b}
  status:
    allocatable: {cpu: '3'}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: cedar
    labels: {topology.kubernetes.io/zone: c}
  status:
    allocatable: {cpu: '2'}
  ---
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: zonal}
  provisioner: disks.example.com
  volumeBindingMode: WaitForFirstConsumer
steps:
- apply: |
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      selector:
        matchLabels: {app: db}
      template:
        metadata:
          labels: {app: db}
        spec:
          containers:
          - name: main
            image: nginx
            resources:
              requests: {cpu: 100m}
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector:
                  matchLabels: {app: db}
                topologyKey: topology.kubernetes.io/zone
      serviceName: db
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          storageClassName: zonal
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
      replicas: 1
- kubectl: scale statefulset/db --replicas=4
---
name: what-if-fit-copies-of-a-pod
about: A bare pod is copied.
what_if:
  fit: pod/solo
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: ash
    labels: {topology.kubernetes.io/zone: a}
  status:
    allocatable: {cpu: '4'}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: birch
    labels: {topology.kubernetes.io/zone: b}
  status:
    allocatable: {cpu: '3'}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: cedar
    labels: {topology.kubernetes.io/zone: c}
  status:
    allocatable: {cpu: '2'}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: solo
      labels: {app: solo}
    spec:
      containers:
      - name: main
        image: nginx
        resources:
          requests: {cpu: 1500m}
- apply: |
    apiVersion: apps/v1
    kind: ReplicaSet
    metadata:
      name: solo-more
      namespace: default
    spec:
      replicas: 5
      selector:
        matchLabels:
          copy-of: solo-more
      template:
        metadata:
          annotations: {}
          labels:
            app: solo
            copy-of: solo-more
        spec:
          containers:
          - image: nginx
            imagePullPolicy: Always
            name: main
            resources:
              requests:
                cpu: 1500m
            terminationMessagePath: /dev/termination-log
            terminationMessagePolicy: File
          dnsPolicy: ClusterFirst
          enableServiceLinks: true
          preemptionPolicy: PreemptLowerPriority
          priority: 0
          schedulerName: default-scheduler
          securityContext: {}
          serviceAccount: default
          serviceAccountName: default
          terminationGracePeriodSeconds: 30
          tolerations:
          - effect: NoExecute
            key: node.kubernetes.io/not-ready
            operator: Exists
            tolerationSeconds: 300
          - effect: NoExecute
            key: node.kubernetes.io/unreachable
            operator: Exists
            tolerationSeconds: 300
