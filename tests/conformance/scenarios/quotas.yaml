# A quota on a pod that changes its scope.
name: quota-scope-of-a-new-deadline
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node1
  status:
    allocatable: {cpu: '4'}
  ---
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: brief}
  spec:
    hard: {pods: '1'}
    scopes: [Terminating]
  ---
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: lasting}
  spec:
    hard: {pods: '5'}
    scopes: [NotTerminating]
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: one}
    spec:
      nodeSelector: {kubernetes.io/hostname: node1}
      containers:
      - {name: app, image: nginx}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: two}
    spec:
      nodeSelector: {kubernetes.io/hostname: node1}
      containers:
      - {name: app, image: nginx}
- kubectl: patch pod one -p '{"spec":{"activeDeadlineSeconds":500}}'
- kubectl: get quota
- kubectl: patch pod two -p '{"spec":{"activeDeadlineSeconds":500}}'
- kubectl: get quota
