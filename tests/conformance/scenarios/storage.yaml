# Claims, volumes and classes: what is refused, what may change, what kubectl shows, and how they live and end.
name: storage-refused
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: east1
    labels: {topology.kubernetes.io/zone: east}
  status:
    allocatable: {cpu: '8'}
steps:
- apply: |
    apiVersion: v1
    kind: PersistentVolume
    metadata: {name: empty}
    spec: {}
- apply: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: empty}
    spec: {}
- apply: |
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: empty}
- apply: |
    apiVersion: v1
    kind: PersistentVolume
    metadata: {name: loose}
    spec:
      capacity: {storage: 5Gi}
      accessModes: [ReadWriteOnce]
      storageClassName: manual
      local: {path: /mnt/disk}
- apply: |
    apiVersion: v1
    kind: PersistentVolume
    metadata: {name: two}
    spec:
      capacity: {storage: 5Gi}
      accessModes: [ReadWriteOnce]
      storageClassName: manual
      csi: {driver: disk.school.example, volumeHandle: two}
      nfs: {server: s, path: /x}
- apply: |
    apiVersion: v1
    kind: PersistentVolume
    metadata: {name: zero}
    spec:
      capacity: {storage: '0'}
      accessModes: [ReadWriteOnce]
      storageClassName: manual
      csi: {driver: disk.school.example, volumeHandle: zero}
- apply: |
    apiVersion: v1
    kind: PersistentVolume
    metadata: {name: modes}
    spec:
      capacity: {storage: 5Gi}
      accessModes: [ReadWriteOncePod, ReadWriteOnce]
      storageClassName: manual
      csi: {driver: disk.school.example, volumeHandle: modes}
- apply: |
    apiVersion: v1
    kind: PersistentVolume
    metadata: {name: policy}
    spec:
      capacity: {storage: 5Gi}
      accessModes: [ReadWriteOnce]
      storageClassName: Big
      csi: {driver: disk.school.example, volumeHandle: policy}
      persistentVolumeReclaimPolicy: Keep
      volumeMode: Raw
- apply: |
    apiVersion: v1
    kind: PersistentVolume
    metadata: {name: affinity}
    spec:
      capacity: {storage: 5Gi}
      accessModes: [ReadWriteOnce]
      storageClassName: manual
      csi: {driver: disk.school.example, volumeHandle: affinity}
      nodeAffinity: {}
- apply: |
    apiVersion: v1
    kind: PersistentVolume
    metadata: {name: terms}
    spec:
      capacity: {storage: 5Gi}
      accessModes: [ReadWriteOnce]
      storageClassName: manual
      csi: {driver: disk.school.example, volumeHandle: terms}
      nodeAffinity:
        required:
          nodeSelectorTerms: []
- apply: |
    apiVersion: v1
    kind: PersistentVolume
    metadata: {name: handle}
    spec:
      capacity: {storage: 5Gi}
      accessModes: [ReadWriteOnce]
      storageClassName: manual
      csi: {driver: a/b}
- apply: |
    apiVersion: v1
    kind: PersistentVolume
    metadata: {name: root}
    spec:
      capacity: {storage: 5Gi}
      accessModes: [ReadWriteOnce]
      storageClassName: manual
      hostPath: {path: /}
      persistentVolumeReclaimPolicy: Recycle
- apply: |
    apiVersion: v1
    kind: PersistentVolume
    metadata: {name: cpu}
    spec:
      capacity: {cpu: '1'}
      accessModes: [ReadWriteOnce]
      storageClassName: manual
      csi: {driver: disk.school.example, volumeHandle: cpu}
- apply: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: modes}
    spec:
      accessModes: [ReadWriteOncePod, ReadWriteMany]
      resources:
        requests: {storage: 1Gi}
- apply: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: typo}
    spec:
      accessModes: [RWO]
      resources:
        requests: {storage: 1Gi}
      storageClassName: Fast
- apply: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: source}
    spec:
      accessModes: [ReadWriteOnce]
      resources:
        requests: {storage: 1Gi}
      dataSource: {kind: '', name: ''}
- apply: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: source2}
    spec:
      accessModes: [ReadWriteOnce]
      resources:
        requests: {storage: 1Gi}
      dataSourceRef: {kind: Snapshot, name: ''}
- apply: |
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: mode}
    provisioner: not a name
    volumeBindingMode: Later
    reclaimPolicy: Recycle
- apply: |
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: zones}
    provisioner: disk.school.example
    volumeBindingMode: WaitForFirstConsumer
    allowedTopologies:
    - matchLabelExpressions:
      - key: topology.kubernetes.io/zone
        values: []
      - key: topology.kubernetes.io/zone
        values: [a, a]
- apply: |
    apiVersion: storage.k8s.io/v1
    kind: CSINode
    metadata: {name: east1}
    spec:
      drivers:
      - name: disk.school.example
        nodeID: ''
        allocatable: {count: -1}
- apply: |
    apiVersion: storage.k8s.io/v1
    kind: CSIDriver
    metadata: {name: disk.school.example}
    spec: {fsGroupPolicy: Any}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: clash}
    spec:
      containers:
      - name: app
        image: nginx:1.27
        resources:
          requests: {cpu: 500m}
      volumes:
      - name: clash-scratch
        persistentVolumeClaim: {claimName: clash-scratch}
      - name: scratch
        ephemeral:
          volumeClaimTemplate:
            spec:
              accessModes: [ReadWriteOnce]
              resources:
                requests: {storage: 1Gi}
---
name: storage-updates
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: east1
    labels: {topology.kubernetes.io/zone: east}
  status:
    allocatable: {cpu: '8'}
  ---
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: grows}
  provisioner: disk.school.example
  volumeBindingMode: Immediate
  allowVolumeExpansion: true
  ---
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: fixed}
  provisioner: disk.school.example
  volumeBindingMode: Immediate
  ---
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: late}
  provisioner: disk.school.example
  volumeBindingMode: WaitForFirstConsumer
  ---
  apiVersion: storage.k8s.io/v1
  kind: CSINode
  metadata: {name: east1}
  spec:
    drivers:
    - name: disk.school.example
      nodeID: east1
      allocatable: {count: 2}
  ---
  apiVersion: storage.k8s.io/v1
  kind: CSIDriver
  metadata: {name: disk.school.example}
  spec: {}
  ---
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: disk}
  spec:
    capacity: {storage: 5Gi}
    accessModes: [ReadWriteOnce]
    storageClassName: manual
    local: {path: /mnt/disk}
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: kubernetes.io/hostname
            operator: In
            values: [east1]
  ---
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: free}
  spec:
    capacity: {storage: 5Gi}
    accessModes: [ReadWriteOnce]
    storageClassName: manual
    csi: {driver: disk.school.example, volumeHandle: free}
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: a}
  spec:
    accessModes: [ReadWriteOnce]
    resources:
      requests: {storage: 2Gi}
    storageClassName: grows
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: b}
  spec:
    accessModes: [ReadWriteOnce]
    resources:
      requests: {storage: 2Gi}
    storageClassName: fixed
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: c}
  spec:
    accessModes: [ReadWriteOnce]
    resources:
      requests: {storage: 1Gi}
    storageClassName: late
steps:
- kubectl: patch pvc a -p '{"spec":{"resources":{"requests":{"storage":"4Gi"}}}}'
- kubectl: patch pvc a -p '{"spec":{"resources":{"requests":{"storage":"3Gi"}}}}'
- kubectl: patch pvc a -p '{"spec":{"resources":{"requests":{"storage":"1Gi"}}}}'
- kubectl: patch pvc b -p '{"spec":{"resources":{"requests":{"storage":"4Gi"}}}}'
- kubectl: patch pvc c -p '{"spec":{"resources":{"requests":{"storage":"4Gi"}}}}'
- kubectl: patch pvc a -p '{"spec":{"storageClassName":"fixed"}}'
- kubectl: patch pvc c -p '{"spec":{"volumeMode":"Block"}}'
- kubectl: patch pv disk -p '{"spec":{"nodeAffinity":{"required":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"a","operator":"Exists"}]}]}}}}'
- kubectl: patch pv disk -p '{"spec":{"local":{"path":"/other"}}}'
- kubectl: patch pv free -p '{"spec":{"capacity":{"storage":"9Gi"},"persistentVolumeReclaimPolicy":"Delete"}}'
- kubectl: patch sc late -p '{"volumeBindingMode":"Immediate"}'
- kubectl: patch sc late -p '{"provisioner":"x","reclaimPolicy":"Retain","parameters":{"a":"b"}}'
- kubectl: patch sc late -p '{"allowedTopologies":[{"matchLabelExpressions":[{"key":"a","values":["b"]}]}]}'
- kubectl: patch csinode east1 -p '{"spec":{"drivers":[{"name":"disk.school.example","allocatable":{"count":5}}]}}'
- kubectl: patch csidriver disk.school.example -p '{"spec":{"attachRequired":false}}'
- kubectl: get pvc
- kubectl: get pv -o wide
---
name: storage-kubectl
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: east1
    labels: {topology.kubernetes.io/zone: east}
  status:
    allocatable: {cpu: '8'}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: west1
    labels: {topology.kubernetes.io/zone: west}
  status:
    allocatable: {cpu: '5'}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: north1
    labels: {topology.kubernetes.io/zone: north}
  status:
    allocatable: {cpu: '3'}
  ---
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    name: standard
    annotations: {storageclass.kubernetes.io/is-default-class: 'true'}
  provisioner: disk.school.example
  volumeBindingMode: WaitForFirstConsumer
  parameters: {type: ssd}
  mountOptions: [noatime]
  allowedTopologies:
  - matchLabelExpressions:
    - key: topology.kubernetes.io/zone
      values: [east, west]
  ---
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: local}
  provisioner: kubernetes.io/no-provisioner
  volumeBindingMode: WaitForFirstConsumer
  ---
  apiVersion: storage.k8s.io/v1
  kind: CSINode
  metadata: {name: east1}
  spec:
    drivers:
    - name: disk.school.example
      nodeID: east1
      allocatable: {count: 2}
      topologyKeys: [topology.kubernetes.io/zone]
  ---
  apiVersion: storage.k8s.io/v1
  kind: CSIDriver
  metadata: {name: disk.school.example}
  spec: {}
  ---
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: disk}
  spec:
    capacity: {storage: 5Gi}
    accessModes: [ReadWriteOnce]
    storageClassName: local
    local: {path: /mnt/disk}
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: kubernetes.io/hostname
            operator: In
            values: [west1]
  ---
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: share}
  spec:
    capacity: {storage: 5Gi}
    accessModes: [ReadWriteMany, ReadOnlyMany, ReadWriteOnce]
    storageClassName: manual
    hostPath: {path: /data}
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: shared}
  spec:
    accessModes: [ReadWriteOnce]
    resources:
      requests: {storage: 1Gi}
    storageClassName: manual
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: idle}
  spec:
    accessModes: [ReadWriteOnce]
    resources:
      requests: {storage: 1Gi}
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: none}
  spec:
    accessModes: [ReadWriteOnce]
    resources:
      requests: {storage: 1Gi}
    storageClassName: ''
steps:
- apply: |
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 1
      selector:
        matchLabels: {app: db}
      template:
        metadata:
          labels: {app: db}
        spec:
          containers:
          - name: app
            image: nginx:1.27
            resources:
              requests: {cpu: 500m}
            volumeMounts:
            - {name: data, mountPath: /data}
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: reader}
    spec:
      containers:
      - name: app
        image: nginx:1.27
        resources:
          requests: {cpu: 500m}
      volumes:
      - name: shared
        persistentVolumeClaim: {claimName: shared}
      - name: scratch
        ephemeral:
          volumeClaimTemplate:
            spec:
              accessModes: [ReadWriteOnce]
              resources:
                requests: {storage: 1Gi}
- kubectl: get pvc -o wide
- kubectl: get pv
- kubectl: get sc
- kubectl: get csinodes
- kubectl: get csidrivers
- kubectl: get pvc,pv,sc -o name
- kubectl: describe pvc
- kubectl: describe pv
- kubectl: describe sc
- kubectl: describe csinode
- kubectl: describe csidriver
- kubectl: describe sts db
- kubectl: describe pod reader
- kubectl: get pvc data-db-0 -o yaml
- kubectl: get pv share -o yaml
- kubectl: get pvc -l app=db
- kubectl: get pod db-0 -o jsonpath={.spec.volumes[0]}
- kubectl: get sts db -o jsonpath={.spec.volumeClaimTemplates}
- kubectl: delete pvc idle
- kubectl: delete pv disk
- kubectl: delete sc local
---
name: storage-default-class
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: east1
    labels: {topology.kubernetes.io/zone: east}
  status:
    allocatable: {cpu: '8'}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: west1
    labels: {topology.kubernetes.io/zone: west}
  status:
    allocatable: {cpu: '5'}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: north1
    labels: {topology.kubernetes.io/zone: north}
  status:
    allocatable: {cpu: '3'}
steps:
- apply: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: early}
    spec:
      accessModes: [ReadWriteOnce]
      resources:
        requests: {storage: 1Gi}
    ---
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: classless}
    spec:
      accessModes: [ReadWriteOnce]
      resources:
        requests: {storage: 1Gi}
      storageClassName: ''
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: app}
    spec:
      containers:
      - name: app
        image: nginx:1.27
        resources:
          requests: {cpu: 500m}
      volumes:
      - name: early
        persistentVolumeClaim: {claimName: early}
- apply: |
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata:
      name: old
      annotations: {storageclass.kubernetes.io/is-default-class: 'true'}
    provisioner: disk.school.example
    volumeBindingMode: WaitForFirstConsumer
- wait: 16
- kubectl: get pvc
- apply: |
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata:
      name: young
      annotations: {storageclass.kubernetes.io/is-default-class: 'true'}
    provisioner: disk.school.example
    volumeBindingMode: Immediate
- apply: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: later}
    spec:
      accessModes: [ReadWriteOnce]
      resources:
        requests: {storage: 1Gi}
- kubectl: get pvc
- kubectl: get sc
---
name: storage-two-local-claims
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: east1
    labels: {topology.kubernetes.io/zone: east}
  status:
    allocatable: {cpu: '8'}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: west1
    labels: {topology.kubernetes.io/zone: west}
  status:
    allocatable: {cpu: '5'}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: north1
    labels: {topology.kubernetes.io/zone: north}
  status:
    allocatable: {cpu: '3'}
  ---
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: local}
  provisioner: kubernetes.io/no-provisioner
  volumeBindingMode: WaitForFirstConsumer
  ---
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: e1}
  spec:
    capacity: {storage: 3Gi}
    accessModes: [ReadWriteOnce]
    storageClassName: local
    local: {path: /mnt/disk}
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: kubernetes.io/hostname
            operator: In
            values: [east1]
  ---
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: w1}
  spec:
    capacity: {storage: 4Gi}
    accessModes: [ReadWriteOnce]
    storageClassName: local
    local: {path: /mnt/disk}
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: kubernetes.io/hostname
            operator: In
            values: [west1]
  ---
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: w2}
  spec:
    capacity: {storage: 6Gi}
    accessModes: [ReadWriteOnce]
    storageClassName: local
    local: {path: /mnt/disk}
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: kubernetes.io/hostname
            operator: In
            values: [west1]
  ---
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: n1}
  spec:
    capacity: {storage: 7Gi}
    accessModes: [ReadWriteOnce]
    storageClassName: local
    local: {path: /mnt/disk}
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: kubernetes.io/hostname
            operator: In
            values: [north1]
    volumeMode: Block
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: big}
  spec:
    accessModes: [ReadWriteOnce]
    resources:
      requests: {storage: 3Gi}
    storageClassName: local
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: small}
  spec:
    accessModes: [ReadWriteOnce]
    resources:
      requests: {storage: 1Gi}
    storageClassName: local
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: raw}
  spec:
    accessModes: [ReadWriteOnce]
    resources:
      requests: {storage: 1Gi}
    storageClassName: local
    volumeMode: Block
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: fussy}
  spec:
    accessModes: [ReadWriteOnce]
    resources:
      requests: {storage: 1Gi}
    storageClassName: local
    selector:
      matchLabels: {speed: fast}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: both}
    spec:
      containers:
      - name: app
        image: nginx:1.27
        resources:
          requests: {cpu: 500m}
      volumes:
      - name: big
        persistentVolumeClaim: {claimName: big}
      - name: small
        persistentVolumeClaim: {claimName: small}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: raw}
    spec:
      containers:
      - name: app
        image: nginx:1.27
        resources:
          requests: {cpu: 500m}
      volumes:
      - name: raw
        persistentVolumeClaim: {claimName: raw}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: fussy}
    spec:
      containers:
      - name: app
        image: nginx:1.27
        resources:
          requests: {cpu: 500m}
      volumes:
      - name: fussy
        persistentVolumeClaim: {claimName: fussy}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: torn}
    spec:
      containers:
      - name: app
        image: nginx:1.27
        resources:
          requests: {cpu: 500m}
      volumes:
      - name: big
        persistentVolumeClaim: {claimName: big}
      - name: fussy
        persistentVolumeClaim: {claimName: fussy}
- kubectl: label pv e1 speed=fast
---
name: storage-shared-claim
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: east1
    labels: {topology.kubernetes.io/zone: east}
  status:
    allocatable: {cpu: '8'}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: west1
    labels: {topology.kubernetes.io/zone: west}
  status:
    allocatable: {cpu: '5'}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: north1
    labels: {topology.kubernetes.io/zone: north}
  status:
    allocatable: {cpu: '3'}
  ---
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    name: standard
    annotations: {storageclass.kubernetes.io/is-default-class: 'true'}
  provisioner: disk.school.example
  volumeBindingMode: WaitForFirstConsumer
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data}
  spec:
    accessModes: [ReadWriteOnce]
    resources:
      requests: {storage: 1Gi}
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: solo}
  spec:
    accessModes: [ReadWriteOncePod]
    resources:
      requests: {storage: 1Gi}
steps:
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
          - name: app
            image: nginx:1.27
            resources:
              requests: {cpu: 500m}
          volumes:
          - name: data
            persistentVolumeClaim: {claimName: data}
- apply: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: one}
    spec:
      replicas: 2
      selector:
        matchLabels: {app: one}
      template:
        metadata:
          labels: {app: one}
        spec:
          containers:
          - name: app
            image: nginx:1.27
            resources:
              requests: {cpu: 500m}
          volumes:
          - name: solo
            persistentVolumeClaim: {claimName: solo}
- kubectl: get pvc
- kubectl: delete deployment one
- kubectl: delete pvc solo
---
name: storage-stateful-claim-deleted
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: east1
    labels: {topology.kubernetes.io/zone: east}
  status:
    allocatable: {cpu: '8'}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: west1
    labels: {topology.kubernetes.io/zone: west}
  status:
    allocatable: {cpu: '5'}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: north1
    labels: {topology.kubernetes.io/zone: north}
  status:
    allocatable: {cpu: '3'}
  ---
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    name: standard
    annotations: {storageclass.kubernetes.io/is-default-class: 'true'}
  provisioner: disk.school.example
  volumeBindingMode: WaitForFirstConsumer
steps:
- apply: |
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 1
      selector:
        matchLabels: {app: db}
      template:
        metadata:
          labels: {app: db}
        spec:
          containers:
          - name: app
            image: nginx:1.27
            resources:
              requests: {cpu: 500m}
            volumeMounts:
            - {name: data, mountPath: /data}
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
- kubectl: cordon east1
- kubectl: delete pod db-0
- kubectl: delete pvc data-db-0 --wait=false
- kubectl: delete pod db-0
- kubectl: delete pvc data-db-0 --wait=false
- kubectl: get pvc
- kubectl: delete pod db-0
- kubectl: get pvc
---
name: storage-stateful-retention-changes
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: east1
    labels: {topology.kubernetes.io/zone: east}
  status:
    allocatable: {cpu: '8'}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: west1
    labels: {topology.kubernetes.io/zone: west}
  status:
    allocatable: {cpu: '5'}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: north1
    labels: {topology.kubernetes.io/zone: north}
  status:
    allocatable: {cpu: '3'}
  ---
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    name: standard
    annotations: {storageclass.kubernetes.io/is-default-class: 'true'}
  provisioner: disk.school.example
  volumeBindingMode: WaitForFirstConsumer
steps:
- apply: |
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
          - name: app
            image: nginx:1.27
            resources:
              requests: {cpu: 500m}
            volumeMounts:
            - {name: data, mountPath: /data}
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
- kubectl: patch sts db -p '{"spec":{"persistentVolumeClaimRetentionPolicy":{"whenScaled":"Delete","whenDeleted":"Delete"}}}'
- kubectl: delete pod db-1
- kubectl: scale sts db --replicas=2
- kubectl: get pvc data-db-0 -o jsonpath={.metadata.ownerReferences[*].kind}
- kubectl: delete sts db --cascade=orphan
- kubectl: get pv
---
name: storage-stateful-without-class
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: east1
    labels: {topology.kubernetes.io/zone: east}
  status:
    allocatable: {cpu: '8'}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: west1
    labels: {topology.kubernetes.io/zone: west}
  status:
    allocatable: {cpu: '5'}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: north1
    labels: {topology.kubernetes.io/zone: north}
  status:
    allocatable: {cpu: '3'}
steps:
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
          - name: app
            image: nginx:1.27
            resources:
              requests: {cpu: 500m}
            volumeMounts:
            - {name: data, mountPath: /data}
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
- apply: |
    apiVersion: v1
    kind: PersistentVolume
    metadata: {name: disk}
    spec:
      capacity: {storage: 5Gi}
      accessModes: [ReadWriteOnce]
      storageClassName: ''
      csi: {driver: disk.school.example, volumeHandle: disk}
- apply: |
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: typo}
    spec:
      replicas: 1
      selector:
        matchLabels: {app: typo}
      template:
        metadata:
          labels: {app: typo}
        spec:
          containers:
          - name: app
            image: nginx:1.27
            resources:
              requests: {cpu: 500m}
            volumeMounts:
            - {name: data, mountPath: /data}
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
          storageClassName: fast
---
name: storage-reclaiming
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: east1
    labels: {topology.kubernetes.io/zone: east}
  status:
    allocatable: {cpu: '8'}
  ---
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: a}
  spec:
    capacity: {storage: 5Gi}
    accessModes: [ReadWriteOnce]
    storageClassName: a
    local: {path: /mnt/disk}
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: kubernetes.io/hostname
            operator: In
            values: [east1]
    persistentVolumeReclaimPolicy: Delete
  ---
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: b}
  spec:
    capacity: {storage: 5Gi}
    accessModes: [ReadWriteOnce]
    storageClassName: b
    csi: {driver: disk.school.example, volumeHandle: b}
    persistentVolumeReclaimPolicy: Delete
  ---
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: c}
  spec:
    capacity: {storage: 5Gi}
    accessModes: [ReadWriteOnce]
    storageClassName: c
    hostPath: {path: /data}
    persistentVolumeReclaimPolicy: Delete
  ---
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: d}
  spec:
    capacity: {storage: 5Gi}
    accessModes: [ReadWriteOnce]
    storageClassName: d
    csi: {driver: disk.school.example, volumeHandle: d}
  ---
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: e}
  spec:
    capacity: {storage: 5Gi}
    accessModes: [ReadWriteOnce]
    storageClassName: e
    csi: {driver: disk.school.example, volumeHandle: e}
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: a}
  spec:
    accessModes: [ReadWriteOnce]
    resources:
      requests: {storage: 1Gi}
    storageClassName: a
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: b}
  spec:
    accessModes: [ReadWriteOnce]
    resources:
      requests: {storage: 1Gi}
    storageClassName: b
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: c}
  spec:
    accessModes: [ReadWriteOnce]
    resources:
      requests: {storage: 1Gi}
    storageClassName: c
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: d}
  spec:
    accessModes: [ReadWriteOnce]
    resources:
      requests: {storage: 1Gi}
    storageClassName: d
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: e}
  spec:
    accessModes: [ReadWriteOnce]
    resources:
      requests: {storage: 1Gi}
    storageClassName: e
steps:
- kubectl: delete pvc a b c
- kubectl: delete pv d e --wait=false
- kubectl: get pv
- kubectl: delete pvc d
- kubectl: patch pv e -p '{"metadata":{"finalizers":null}}'
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: app}
    spec:
      containers:
      - name: app
        image: nginx:1.27
        resources:
          requests: {cpu: 500m}
      volumes:
      - name: e
        persistentVolumeClaim: {claimName: e}
- kubectl: get pv
- kubectl: get pvc
---
name: storage-quota-and-limits
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: east1
    labels: {topology.kubernetes.io/zone: east}
  status:
    allocatable: {cpu: '8'}
  ---
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    name: standard
    annotations: {storageclass.kubernetes.io/is-default-class: 'true'}
  provisioner: disk.school.example
  volumeBindingMode: WaitForFirstConsumer
  ---
  apiVersion: v1
  kind: LimitRange
  metadata: {name: sizes}
  spec:
    limits:
    - type: PersistentVolumeClaim
      min: {storage: 1Gi}
      max: {storage: 5Gi}
steps:
- apply: |
    apiVersion: v1
    kind: ResourceQuota
    metadata: {name: disks}
    spec:
      hard: {requests.storage: 6Gi, standard.storageclass.storage.k8s.io/persistentvolumeclaims: '3'}
- apply: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: tiny}
    spec:
      accessModes: [ReadWriteOnce]
      resources:
        requests: {storage: 1Mi}
- apply: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: huge}
    spec:
      accessModes: [ReadWriteOnce]
      resources:
        requests: {storage: 9Gi}
- apply: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: a}
    spec:
      accessModes: [ReadWriteOnce]
      resources:
        requests: {storage: 4Gi}
- apply: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: b}
    spec:
      accessModes: [ReadWriteOnce]
      resources:
        requests: {storage: 4Gi}
- apply: |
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
          - name: app
            image: nginx:1.27
            resources:
              requests: {cpu: 500m}
            volumeMounts:
            - {name: data, mountPath: /data}
      volumeClaimTemplates:
      - metadata: {name: data}
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Gi}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: scratch}
    spec:
      containers:
      - name: app
        image: nginx:1.27
        resources:
          requests: {cpu: 500m}
      volumes:
      - name: scratch
        ephemeral:
          volumeClaimTemplate:
            spec:
              accessModes: [ReadWriteOnce]
              resources:
                requests: {storage: 1Gi}
- kubectl: get quota
- kubectl: describe sts db
---
name: storage-inline-disks
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: east1
    labels: {topology.kubernetes.io/zone: east}
  status:
    allocatable: {cpu: '8'}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: a}
    spec:
      containers:
      - name: app
        image: nginx:1.27
        resources:
          requests: {cpu: 500m}
      volumes:
      - name: disk
        iscsi: {targetPortal: 10.0.0.1, iqn: 'iqn.2026-01.example.school:disk', lun: 0, readOnly: true}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: b}
    spec:
      containers:
      - name: app
        image: nginx:1.27
        resources:
          requests: {cpu: 500m}
      volumes:
      - name: disk
        iscsi: {targetPortal: 10.0.0.1, iqn: 'iqn.2026-01.example.school:disk', lun: 0, readOnly: true}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: c}
    spec:
      containers:
      - name: app
        image: nginx:1.27
        resources:
          requests: {cpu: 500m}
      volumes:
      - name: disk
        iscsi: {targetPortal: 10.0.0.1, iqn: 'iqn.2026-01.example.school:disk', lun: 0, readOnly: false}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: d}
    spec:
      containers:
      - name: app
        image: nginx:1.27
        resources:
          requests: {cpu: 500m}
      volumes:
      - name: disk
        awsElasticBlockStore: {volumeID: v, readOnly: true}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: e}
    spec:
      containers:
      - name: app
        image: nginx:1.27
        resources:
          requests: {cpu: 500m}
      volumes:
      - name: disk
        awsElasticBlockStore: {volumeID: v, readOnly: true}
---
name: storage-named-node
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: east1
    labels: {topology.kubernetes.io/zone: east}
  status:
    allocatable: {cpu: '8'}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: west1
    labels: {topology.kubernetes.io/zone: west}
  status:
    allocatable: {cpu: '5'}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: north1
    labels: {topology.kubernetes.io/zone: north}
  status:
    allocatable: {cpu: '3'}
  ---
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    name: standard
    annotations: {storageclass.kubernetes.io/is-default-class: 'true'}
  provisioner: disk.school.example
  volumeBindingMode: WaitForFirstConsumer
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data}
  spec:
    accessModes: [ReadWriteOnce]
    resources:
      requests: {storage: 1Gi}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: direct}
    spec:
      containers:
      - name: app
        image: nginx:1.27
        resources:
          requests: {cpu: 500m}
      volumes:
      - name: data
        persistentVolumeClaim: {claimName: data}
      nodeName: west1
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: orphan}
    spec:
      containers:
      - name: app
        image: nginx:1.27
        resources:
          requests: {cpu: 500m}
      volumes:
      - name: absent
        persistentVolumeClaim: {claimName: absent}
      nodeName: west1
- apply: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: absent}
    spec:
      accessModes: [ReadWriteOnce]
      resources:
        requests: {storage: 1Gi}
      storageClassName: manual
    ---
    apiVersion: v1
    kind: PersistentVolume
    metadata: {name: disk}
    spec:
      capacity: {storage: 5Gi}
      accessModes: [ReadWriteOnce]
      storageClassName: manual
      csi: {driver: disk.school.example, volumeHandle: disk}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: second}
    spec:
      containers:
      - name: app
        image: nginx:1.27
        resources:
          requests: {cpu: 500m}
      volumes:
      - name: data
        persistentVolumeClaim: {claimName: data}
- kubectl: get pods
---
name: storage-in-tree-class
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: east1
    labels: {topology.kubernetes.io/zone: east}
  status:
    allocatable: {cpu: '8'}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: west1
    labels: {topology.kubernetes.io/zone: west}
  status:
    allocatable: {cpu: '5'}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: north1
    labels: {topology.kubernetes.io/zone: north}
  status:
    allocatable: {cpu: '3'}
  ---
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: gp2}
  provisioner: kubernetes.io/aws-ebs
  volumeBindingMode: WaitForFirstConsumer
  ---
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: path}
  provisioner: rancher.io/local-path
  volumeBindingMode: WaitForFirstConsumer
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: a}
  spec:
    accessModes: [ReadWriteOnce]
    resources:
      requests: {storage: 1Gi}
    storageClassName: gp2
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: b}
  spec:
    accessModes: [ReadWriteOnce]
    resources:
      requests: {storage: 1Gi}
    storageClassName: path
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: a}
    spec:
      containers:
      - name: app
        image: nginx:1.27
        resources:
          requests: {cpu: 500m}
      volumes:
      - name: a
        persistentVolumeClaim: {claimName: a}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: b}
    spec:
      containers:
      - name: app
        image: nginx:1.27
        resources:
          requests: {cpu: 500m}
      volumes:
      - name: b
        persistentVolumeClaim: {claimName: b}
- kubectl: get pvc
---
name: storage-victim-frees-a-claim
cluster: |
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: local}
  provisioner: kubernetes.io/no-provisioner
  volumeBindingMode: WaitForFirstConsumer
  ---
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: manual}
  provisioner: kubernetes.io/no-provisioner
  volumeBindingMode: Immediate
  ---
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    name: late
    annotations: {storageclass.kubernetes.io/is-default-class: 'true'}
  provisioner: disk.example.com
  volumeBindingMode: WaitForFirstConsumer
  allowedTopologies:
  - matchLabelExpressions:
    - key: topology.kubernetes.io/zone
      values: [east]
  ---
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: early}
  provisioner: disk.example.com
  volumeBindingMode: Immediate
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: low}
  value: -5
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: normal}
  value: 100
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: high}
  value: 1000
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: urgent}
  value: 100000
  ---
  apiVersion: v1
  kind: Namespace
  metadata:
    name: shop
    labels: {team: retail}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {disk: hdd}
  status:
    allocatable: {cpu: 7000m, memory: 2560Mi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: west, disk: ssd, generation: '10'}
  status:
    allocatable: {cpu: 6250m, memory: 9216Mi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-c
    labels: {topology.kubernetes.io/zone: east, disk: hdd}
  status:
    allocatable: {cpu: 6500m, memory: 13824Mi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-d
    labels: {topology.kubernetes.io/zone: north, disk: hdd, generation: new}
  status:
    allocatable: {cpu: 2250m, memory: 14848Mi}
  ---
  apiVersion: v1
  kind: PersistentVolume
  metadata:
    name: disk-25
    labels: {}
  spec:
    capacity: {storage: 25Gi}
    accessModes: [ReadWriteOncePod]
    storageClassName: taken
    csi: {driver: disk.example.com, volumeHandle: disk-25}
  ---
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data}
  spec:
    accessModes: [ReadWriteOncePod]
    resources:
      requests: {storage: 1Gi}
    volumeName: disk-25
    storageClassName: taken
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: d1
    labels: {app: web, tier: back}
    namespace: shop
  spec:
    nodeName: node-d
    containers:
    - name: main
      image: example.com/other:1
      resources:
        requests: {cpu: 1007m, memory: 5859Mi}
    tolerations:
    - {operator: Exists}
    priorityClassName: low
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: b1
    labels: {app: db, tier: front}
    namespace: default
  spec:
    nodeName: node-b
    containers:
    - name: main
      image: example.com/other:1
      resources:
        requests: {cpu: 2494m, memory: 3607Mi}
    tolerations:
    - {operator: Exists}
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: a2
    labels: {app: cache, tier: front}
    namespace: default
  spec:
    nodeName: node-a
    containers:
    - name: main
      image: example.com/other:1
      resources:
        requests: {cpu: 1805m, memory: 798Mi}
      volumeMounts:
      - {name: data, mountPath: /data}
    tolerations:
    - {operator: Exists}
    priorityClassName: normal
    volumes:
    - name: data
      persistentVolumeClaim: {claimName: data}
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: d0
    labels: {app: db, tier: front}
    namespace: default
  spec:
    nodeName: node-d
    containers:
    - name: main
      image: example.com/other:1
      resources:
        requests: {cpu: 1060m, memory: 5813Mi}
    tolerations:
    - {operator: Exists}
    priorityClassName: high
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: b0
    labels: {app: cache, tier: front}
    namespace: default
  spec:
    nodeName: node-b
    containers:
    - name: main
      image: example.com/other:1
      resources:
        requests: {cpu: 2503m, memory: 4331Mi}
    tolerations:
    - {operator: Exists}
    priorityClassName: high
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: c1
    labels: {app: cache, tier: back}
    namespace: default
  spec:
    nodeName: node-c
    containers:
    - name: main
      image: example.com/other:1
      resources:
        requests: {cpu: 1925m, memory: 4038Mi}
    tolerations:
    - {operator: Exists}
    priorityClassName: high
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: c2
    labels: {app: db, tier: back}
    namespace: default
  spec:
    nodeName: node-c
    containers:
    - name: main
      image: example.com/other:1
      resources:
        requests: {cpu: 1650m, memory: 3804Mi}
    tolerations:
    - {operator: Exists}
    priorityClassName: high
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: a1
    labels: {app: db, tier: front}
    namespace: default
  spec:
    nodeName: node-a
    containers:
    - name: main
      image: example.com/other:1
      resources:
        requests: {cpu: 1642m, memory: 837Mi}
    tolerations:
    - {operator: Exists}
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: c0
    labels: {app: web, tier: back}
    namespace: default
  spec:
    nodeName: node-c
    containers:
    - name: main
      image: example.com/other:1
      resources:
        requests: {cpu: 1555m, memory: 3899Mi}
    tolerations:
    - {operator: Exists}
    priorityClassName: high
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: a0
    labels: {app: db, tier: front}
    namespace: default
  spec:
    nodeName: node-a
    containers:
    - name: main
      image: example.com/other:1
      resources:
        requests: {cpu: 1819m, memory: 755Mi}
    tolerations:
    - {operator: Exists}
    priorityClassName: low
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: newcomer
      labels: {app: db, tier: back}
    spec:
      containers:
      - name: main
        image: example.com/small:1
        resources:
          requests: {cpu: 1200m, memory: 1Gi}
        volumeMounts:
        - {name: data, mountPath: /data}
      priorityClassName: high
      volumes:
      - name: data
        persistentVolumeClaim: {claimName: data}
