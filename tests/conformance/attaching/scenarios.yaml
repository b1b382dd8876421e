# The real attach/detach controller serves these annotated nodes. Record with --quiet-seconds 1 --most-runs 4.
name: attach-one-node-at-a-time
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node1
    annotations: {volumes.kubernetes.io/controller-managed-attach-detach: 'true'}
  status:
    allocatable: {cpu: '4'}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node2
    annotations: {volumes.kubernetes.io/controller-managed-attach-detach: 'true'}
  status:
    allocatable: {cpu: '4'}
  ---
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: disk}
  provisioner: disk.school.example
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data}
  spec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
    storageClassName: disk
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: first}
    spec:
      nodeSelector: {kubernetes.io/hostname: node1}
      containers:
      - {name: app, image: nginx, volumeMounts: [{name: data, mountPath: /data}]}
      volumes:
      - {name: data, persistentVolumeClaim: {claimName: data}}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: beside}
    spec:
      nodeSelector: {kubernetes.io/hostname: node1}
      containers:
      - {name: app, image: nginx, volumeMounts: [{name: data, mountPath: /data}]}
      volumes:
      - {name: data, persistentVolumeClaim: {claimName: data}}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: far}
    spec:
      nodeSelector: {kubernetes.io/hostname: node2}
      containers:
      - {name: app, image: nginx, volumeMounts: [{name: data, mountPath: /data}]}
      volumes:
      - {name: data, persistentVolumeClaim: {claimName: data}}
- kubectl: get events --field-selector reason=FailedAttachVolume
- kubectl: describe pod far
- kubectl: delete pod first
- kubectl: delete pod beside
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: back}
    spec:
      nodeSelector: {kubernetes.io/hostname: node1}
      containers:
      - {name: app, image: nginx, volumeMounts: [{name: data, mountPath: /data}]}
      volumes:
      - {name: data, persistentVolumeClaim: {claimName: data}}
- kubectl: get events
---
name: attach-after-a-pod-has-finished
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node1
    annotations: {volumes.kubernetes.io/controller-managed-attach-detach: 'true'}
  status:
    allocatable: {cpu: '4'}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node2
    annotations: {volumes.kubernetes.io/controller-managed-attach-detach: 'true'}
  status:
    allocatable: {cpu: '4'}
  ---
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: disk}
  provisioner: disk.school.example
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data}
  spec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
    storageClassName: disk
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: first}
    spec:
      nodeSelector: {kubernetes.io/hostname: node1}
      restartPolicy: Never
      containers:
      - {name: app, image: nginx, command: [sleep, '2'], volumeMounts: [{name: data, mountPath: /data}]}
      volumes:
      - {name: data, persistentVolumeClaim: {claimName: data}}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: far}
    spec:
      nodeSelector: {kubernetes.io/hostname: node2}
      containers:
      - {name: app, image: nginx, volumeMounts: [{name: data, mountPath: /data}]}
      volumes:
      - {name: data, persistentVolumeClaim: {claimName: data}}
- wait: 3
---
name: attach-replicas-share-a-claim
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node1
    annotations: {volumes.kubernetes.io/controller-managed-attach-detach: 'true'}
  status:
    allocatable: {cpu: '4'}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node2
    annotations: {volumes.kubernetes.io/controller-managed-attach-detach: 'true'}
  status:
    allocatable: {cpu: '4'}
  ---
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: disk}
  provisioner: disk.school.example
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node3
    annotations: {volumes.kubernetes.io/controller-managed-attach-detach: 'true'}
  status:
    allocatable: {cpu: '4'}
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data}
  spec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
    storageClassName: disk
steps:
- apply: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers:
          - name: app
            image: nginx:1.27
            resources: {requests: {cpu: 3}}
            volumeMounts: [{name: data, mountPath: /data}]
          volumes:
          - {name: data, persistentVolumeClaim: {claimName: data}}
- kubectl: get deploy
- kubectl: scale deploy web --replicas=1
- kubectl: get deploy
---
name: attach-rolling-update-sticks
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node1
    annotations: {volumes.kubernetes.io/controller-managed-attach-detach: 'true'}
  status:
    allocatable: {cpu: '4'}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node2
    annotations: {volumes.kubernetes.io/controller-managed-attach-detach: 'true'}
  status:
    allocatable: {cpu: '4'}
  ---
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: disk}
  provisioner: disk.school.example
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data}
  spec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
    storageClassName: disk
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
          containers:
          - name: app
            image: nginx:1.27
            resources: {requests: {cpu: 3}}
            volumeMounts: [{name: data, mountPath: /data}]
          volumes:
          - {name: data, persistentVolumeClaim: {claimName: data}}
- kubectl: set image deploy/web app=nginx:1.28
- kubectl: get deploy
- kubectl: get events --field-selector reason=FailedAttachVolume
- kubectl: patch deploy web -p '{"spec":{"strategy":{"type":"Recreate","rollingUpdate":null}}}'
- kubectl: get deploy
---
name: attach-only-some-volumes
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node1
    annotations: {volumes.kubernetes.io/controller-managed-attach-detach: 'true'}
  status:
    allocatable: {cpu: '4'}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node2
    annotations: {volumes.kubernetes.io/controller-managed-attach-detach: 'true'}
  status:
    allocatable: {cpu: '4'}
  ---
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: disk}
  provisioner: disk.school.example
  ---
  apiVersion: storage.k8s.io/v1
  kind: CSIDriver
  metadata: {name: files.school.example}
  spec: {attachRequired: false}
  ---
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: readers}
  spec:
    capacity: {storage: 1Gi}
    accessModes: [ReadWriteOnce, ReadOnlyMany]
    storageClassName: manual
    csi: {driver: disk.school.example, volumeHandle: readers}
  ---
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: writers}
  spec:
    capacity: {storage: 1Gi}
    accessModes: [ReadWriteOnce, ReadWriteMany]
    storageClassName: manual
    csi: {driver: disk.school.example, volumeHandle: writers}
  ---
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: files}
  spec:
    capacity: {storage: 1Gi}
    accessModes: [ReadWriteOnce]
    storageClassName: manual
    csi: {driver: files.school.example, volumeHandle: files}
  ---
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: nfs}
  spec:
    capacity: {storage: 1Gi}
    accessModes: [ReadWriteOnce]
    storageClassName: manual
    nfs: {server: files, path: /}
  ---
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: host}
  spec:
    capacity: {storage: 1Gi}
    accessModes: [ReadWriteOnce]
    storageClassName: manual
    hostPath: {path: /data}
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: readers}
  spec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
    storageClassName: manual
    volumeName: readers
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: writers}
  spec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
    storageClassName: manual
    volumeName: writers
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: files}
  spec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
    storageClassName: manual
    volumeName: files
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: nfs}
  spec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
    storageClassName: manual
    volumeName: nfs
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: host}
  spec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
    storageClassName: manual
    volumeName: host
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: first}
    spec:
      nodeSelector: {kubernetes.io/hostname: node1}
      containers:
      - {name: app, image: nginx, volumeMounts: [{name: readers, mountPath: /readers}, {name: writers, mountPath: /writers}, {name: files, mountPath: /files}, {name: nfs, mountPath: /nfs}, {name: host, mountPath: /host}]}
      volumes:
      - {name: readers, persistentVolumeClaim: {claimName: readers}}
      - {name: writers, persistentVolumeClaim: {claimName: writers}}
      - {name: files, persistentVolumeClaim: {claimName: files}}
      - {name: nfs, persistentVolumeClaim: {claimName: nfs}}
      - {name: host, persistentVolumeClaim: {claimName: host}}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: far}
    spec:
      nodeSelector: {kubernetes.io/hostname: node2}
      containers:
      - {name: app, image: nginx, volumeMounts: [{name: readers, mountPath: /readers}, {name: writers, mountPath: /writers}, {name: files, mountPath: /files}, {name: nfs, mountPath: /nfs}, {name: host, mountPath: /host}]}
      volumes:
      - {name: readers, persistentVolumeClaim: {claimName: readers}}
      - {name: writers, persistentVolumeClaim: {claimName: writers}}
      - {name: files, persistentVolumeClaim: {claimName: files}}
      - {name: nfs, persistentVolumeClaim: {claimName: nfs}}
      - {name: host, persistentVolumeClaim: {claimName: host}}
- kubectl: get events --field-selector reason=FailedAttachVolume
