apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      example.com/join: CANARY-node-annotation
    creationTimestamp: "2027-01-02T08:21:50Z"
    labels:
      beta.kubernetes.io/arch: amd64
      beta.kubernetes.io/os: linux
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: control
      kubernetes.io/os: linux
      topology.kubernetes.io/zone: a
    name: control
    resourceVersion: "68"
    uid: 1fb810bc-b15d-4152-9869-ddba9495b74a
  spec:
    providerID: aws:///CANARY-provider
    taints:
    - effect: NoSchedule
      key: node-role.kubernetes.io/control-plane
  status:
    addresses:
    - address: CANARY-address
      type: Hostname
    allocatable:
      cpu: "4"
      memory: 8Gi
      pods: "110"
    capacity:
      cpu: "4"
      memory: 8Gi
      pods: "110"
    conditions:
    - lastHeartbeatTime: null
      lastTransitionTime: null
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    images:
    - names:
      - example.com/canary-image:1
      sizeBytes: 90000000
    - names:
      - example.com/shop/app:1.4
      sizeBytes: 400000000
    nodeInfo:
      architecture: ""
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: v1.34.3
      machineID: ""
      operatingSystem: ""
      osImage: ""
      systemUUID: ""
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      example.com/join: CANARY-node-annotation
    creationTimestamp: "2027-01-02T08:21:50Z"
    labels:
      beta.kubernetes.io/arch: amd64
      beta.kubernetes.io/os: linux
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: gpu-1
      kubernetes.io/os: linux
      topology.kubernetes.io/zone: b
    name: gpu-1
    resourceVersion: "71"
    uid: 3e5bf062-6bf5-45cb-9a54-ddb662a6e971
  spec:
    providerID: aws:///CANARY-provider
    taints:
    - effect: NoSchedule
      key: gpu
      value: "true"
  status:
    addresses:
    - address: CANARY-address
      type: Hostname
    allocatable:
      cpu: "4"
      memory: 8Gi
      pods: "110"
    capacity:
      cpu: "4"
      memory: 8Gi
      pods: "110"
    conditions:
    - lastHeartbeatTime: null
      lastTransitionTime: null
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    images:
    - names:
      - example.com/canary-image:1
      sizeBytes: 90000000
    - names:
      - example.com/shop/app:1.4
      sizeBytes: 400000000
    nodeInfo:
      architecture: ""
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: v1.34.3
      machineID: ""
      operatingSystem: ""
      osImage: ""
      systemUUID: ""
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      example.com/join: CANARY-node-annotation
    creationTimestamp: "2027-01-02T08:21:50Z"
    labels:
      beta.kubernetes.io/arch: amd64
      beta.kubernetes.io/os: linux
      disk: ssd
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: worker-1
      kubernetes.io/os: linux
      topology.kubernetes.io/zone: a
    name: worker-1
    resourceVersion: "69"
    uid: 5ac04c39-fa31-47d2-8f0d-55efa758dc1b
  spec:
    providerID: aws:///CANARY-provider
  status:
    addresses:
    - address: CANARY-address
      type: Hostname
    allocatable:
      cpu: "4"
      memory: 8Gi
      pods: "110"
    capacity:
      cpu: "4"
      memory: 8Gi
      pods: "110"
    conditions:
    - lastHeartbeatTime: null
      lastTransitionTime: null
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    images:
    - names:
      - example.com/canary-image:1
      sizeBytes: 90000000
    - names:
      - example.com/shop/app:1.4
      sizeBytes: 400000000
    nodeInfo:
      architecture: ""
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: v1.34.3
      machineID: ""
      operatingSystem: ""
      osImage: ""
      systemUUID: ""
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      example.com/join: CANARY-node-annotation
    creationTimestamp: "2027-01-02T08:21:50Z"
    labels:
      beta.kubernetes.io/arch: amd64
      beta.kubernetes.io/os: linux
      disk: hdd
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: worker-2
      kubernetes.io/os: linux
      topology.kubernetes.io/zone: b
    name: worker-2
    resourceVersion: "70"
    uid: c0b6455e-845a-40ad-8c29-e14f90f074e4
  spec:
    providerID: aws:///CANARY-provider
  status:
    addresses:
    - address: CANARY-address
      type: Hostname
    allocatable:
      cpu: "4"
      memory: 8Gi
      pods: "110"
    capacity:
      cpu: "4"
      memory: 8Gi
      pods: "110"
    conditions:
    - lastHeartbeatTime: null
      lastTransitionTime: null
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    images:
    - names:
      - example.com/canary-image:1
      sizeBytes: 90000000
    - names:
      - example.com/shop/app:1.4
      sizeBytes: 400000000
    nodeInfo:
      architecture: ""
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: v1.34.3
      machineID: ""
      operatingSystem: ""
      osImage: ""
      systemUUID: ""
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2027-01-02T08:21:51Z"
    generateName: api-65f6bb6d5d-
    generation: 1
    labels:
      app: api
      pod-template-hash: 65f6bb6d5d
    name: api-65f6bb6d5d-dmqzr
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: api-65f6bb6d5d
      uid: 1149f1f0-18e7-4d73-b207-31d7cd9e5587
    resourceVersion: "130"
    uid: b49be718-542f-4504-8fcf-23403791aac9
  spec:
    containers:
    - args:
      - --token=CANARY-arg
      command:
      - run
      - CANARY-command
      env:
      - name: DB_PASSWORD
        value: CANARY-env
      image: example.com/shop/app:1.4
      imagePullPolicy: IfNotPresent
      livenessProbe:
        failureThreshold: 3
        httpGet:
          httpHeaders:
          - name: Authorization
            value: CANARY-header
          path: /CANARY-probe
          port: 8080
          scheme: HTTP
        periodSeconds: 10
        successThreshold: 1
        timeoutSeconds: 1
      name: app
      ports:
      - containerPort: 8080
        protocol: TCP
      resources:
        requests:
          cpu: 250m
          memory: 256Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    imagePullSecrets:
    - name: canary-pull
    nodeName: worker-2
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T08:21:51Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T08:21:51Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T08:21:51Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T08:21:51Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: example.com/shop/app:1.4
      imageID: ""
      lastState: {}
      name: app
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T08:21:51Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T08:21:51Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2027-01-02T08:21:51Z"
    generateName: api-65f6bb6d5d-
    generation: 1
    labels:
      app: api
      pod-template-hash: 65f6bb6d5d
    name: api-65f6bb6d5d-kjvlz
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: api-65f6bb6d5d
      uid: 1149f1f0-18e7-4d73-b207-31d7cd9e5587
    resourceVersion: "142"
    uid: d3e3a479-a5db-4f62-8af3-52788e04f97b
  spec:
    containers:
    - args:
      - --token=CANARY-arg
      command:
      - run
      - CANARY-command
      env:
      - name: DB_PASSWORD
        value: CANARY-env
      image: example.com/shop/app:1.4
      imagePullPolicy: IfNotPresent
      livenessProbe:
        failureThreshold: 3
        httpGet:
          httpHeaders:
          - name: Authorization
            value: CANARY-header
          path: /CANARY-probe
          port: 8080
          scheme: HTTP
        periodSeconds: 10
        successThreshold: 1
        timeoutSeconds: 1
      name: app
      ports:
      - containerPort: 8080
        protocol: TCP
      resources:
        requests:
          cpu: 250m
          memory: 256Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    imagePullSecrets:
    - name: canary-pull
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T08:21:54Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T08:21:54Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T08:21:54Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T08:21:54Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: example.com/shop/app:1.4
      imageID: ""
      lastState: {}
      name: app
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T08:21:54Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T08:21:54Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2027-01-02T08:21:51Z"
    generateName: api-65f6bb6d5d-
    generation: 1
    labels:
      app: api
      pod-template-hash: 65f6bb6d5d
    name: api-65f6bb6d5d-nj9s4
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: api-65f6bb6d5d
      uid: 1149f1f0-18e7-4d73-b207-31d7cd9e5587
    resourceVersion: "147"
    uid: 770520a3-7078-401a-97a2-2d894d56cd1b
  spec:
    containers:
    - args:
      - --token=CANARY-arg
      command:
      - run
      - CANARY-command
      env:
      - name: DB_PASSWORD
        value: CANARY-env
      image: example.com/shop/app:1.4
      imagePullPolicy: IfNotPresent
      livenessProbe:
        failureThreshold: 3
        httpGet:
          httpHeaders:
          - name: Authorization
            value: CANARY-header
          path: /CANARY-probe
          port: 8080
          scheme: HTTP
        periodSeconds: 10
        successThreshold: 1
        timeoutSeconds: 1
      name: app
      ports:
      - containerPort: 8080
        protocol: TCP
      resources:
        requests:
          cpu: 250m
          memory: 256Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    imagePullSecrets:
    - name: canary-pull
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T08:21:55Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T08:21:55Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T08:21:55Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T08:21:55Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: example.com/shop/app:1.4
      imageID: ""
      lastState: {}
      name: app
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T08:21:55Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T08:21:55Z"
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      example.com/token: CANARY-annotation
    creationTimestamp: "2027-01-02T08:21:56Z"
    generation: 1
    labels:
      app: batch
    name: batch
    namespace: shop
    resourceVersion: "154"
    uid: 777a73e8-0d8d-415d-83fd-70805891689f
  spec:
    containers:
    - args:
      - --token=CANARY-arg
      command:
      - run
      - CANARY-command
      env:
      - name: DB_PASSWORD
        value: CANARY-env
      image: example.com/shop/app:1.4
      imagePullPolicy: IfNotPresent
      livenessProbe:
        failureThreshold: 3
        httpGet:
          httpHeaders:
          - name: Authorization
            value: CANARY-header
          path: /CANARY-probe
          port: 8080
          scheme: HTTP
        periodSeconds: 10
        successThreshold: 1
        timeoutSeconds: 1
      name: app
      ports:
      - containerPort: 8080
        protocol: TCP
      resources:
        requests:
          cpu: 250m
          memory: 256Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    imagePullSecrets:
    - name: canary-pull
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: volcano
    securityContext: {}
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
  status:
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      example.com/token: CANARY-annotation
    creationTimestamp: "2027-01-02T08:21:56Z"
    generation: 1
    labels:
      app: db
    name: db
    namespace: shop
    resourceVersion: "159"
    uid: 18f09714-c053-4cbd-88b7-964d3375cbac
  spec:
    containers:
    - args:
      - --token=CANARY-arg
      command:
      - run
      - CANARY-command
      env:
      - name: DB_PASSWORD
        value: CANARY-env
      image: example.com/shop/app:1.4
      imagePullPolicy: IfNotPresent
      livenessProbe:
        failureThreshold: 3
        httpGet:
          httpHeaders:
          - name: Authorization
            value: CANARY-header
          path: /CANARY-probe
          port: 8080
          scheme: HTTP
        periodSeconds: 10
        successThreshold: 1
        timeoutSeconds: 1
      name: app
      ports:
      - containerPort: 8080
        protocol: TCP
      resources:
        requests:
          cpu: 250m
          memory: 256Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    imagePullSecrets:
    - name: canary-pull
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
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
    volumes:
    - name: data
      persistentVolumeClaim:
        claimName: db-data
    - name: s
      secret:
        defaultMode: 420
        secretName: canary-secret
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2027-01-02T08:21:56Z"
      message: '0/4 nodes are available: persistentvolumeclaim "db-data" not found.
        not found'
      observedGeneration: 1
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      example.com/token: CANARY-annotation
    creationTimestamp: "2027-01-02T08:21:51Z"
    generation: 1
    labels:
      app: done
    name: done
    namespace: shop
    resourceVersion: "153"
    uid: 4ca4c957-f1c5-4442-a9f2-e0c079aa5d1c
  spec:
    containers:
    - args:
      - --token=CANARY-arg
      command:
      - run
      - CANARY-command
      env:
      - name: DB_PASSWORD
        value: CANARY-env
      image: example.com/shop/app:1.4
      imagePullPolicy: IfNotPresent
      livenessProbe:
        failureThreshold: 3
        httpGet:
          httpHeaders:
          - name: Authorization
            value: CANARY-header
          path: /CANARY-probe
          port: 8080
          scheme: HTTP
        periodSeconds: 10
        successThreshold: 1
        timeoutSeconds: 1
      name: app
      ports:
      - containerPort: 8080
        protocol: TCP
      resources:
        requests:
          cpu: "2"
          memory: 256Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    imagePullSecrets:
    - name: canary-pull
    nodeName: worker-2
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T08:21:53Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T08:21:53Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T08:21:53Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T08:21:53Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: example.com/shop/app:1.4
      imageID: ""
      lastState: {}
      name: app
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T08:21:53Z"
    phase: Succeeded
    qosClass: Burstable
    startTime: "2026-12-31T08:21:53Z"
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      example.com/token: CANARY-annotation
    creationTimestamp: "2027-01-02T08:21:56Z"
    generation: 1
    labels:
      app: gated
    name: gated
    namespace: shop
    resourceVersion: "155"
    uid: 3469b7b2-c4d5-4a8a-aa24-da83f0901573
  spec:
    containers:
    - args:
      - --token=CANARY-arg
      command:
      - run
      - CANARY-command
      env:
      - name: DB_PASSWORD
        value: CANARY-env
      image: example.com/shop/app:1.4
      imagePullPolicy: IfNotPresent
      livenessProbe:
        failureThreshold: 3
        httpGet:
          httpHeaders:
          - name: Authorization
            value: CANARY-header
          path: /CANARY-probe
          port: 8080
          scheme: HTTP
        periodSeconds: 10
        successThreshold: 1
        timeoutSeconds: 1
      name: app
      ports:
      - containerPort: 8080
        protocol: TCP
      resources:
        requests:
          cpu: 250m
          memory: 256Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    imagePullSecrets:
    - name: canary-pull
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    schedulingGates:
    - name: example.com/quota
    securityContext: {}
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2027-01-02T08:21:56Z"
      message: Scheduling is blocked due to non-empty scheduling gates
      reason: SchedulingGated
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      example.com/token: CANARY-annotation
    creationTimestamp: "2027-01-02T08:21:56Z"
    generation: 1
    labels:
      app: ghost
    name: ghost
    namespace: shop
    resourceVersion: "163"
    uid: 0c6e424f-2f24-40d8-b02f-5249e71d2578
  spec:
    containers:
    - args:
      - --token=CANARY-arg
      command:
      - run
      - CANARY-command
      env:
      - name: DB_PASSWORD
        value: CANARY-env
      image: example.com/shop/app:1.4
      imagePullPolicy: IfNotPresent
      livenessProbe:
        failureThreshold: 3
        httpGet:
          httpHeaders:
          - name: Authorization
            value: CANARY-header
          path: /CANARY-probe
          port: 8080
          scheme: HTTP
        periodSeconds: 10
        successThreshold: 1
        timeoutSeconds: 1
      name: app
      ports:
      - containerPort: 8080
        protocol: TCP
      resources:
        requests:
          cpu: 250m
          memory: 256Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    imagePullSecrets:
    - name: canary-pull
    nodeName: gone
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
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
  status:
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      example.com/token: CANARY-annotation
    creationTimestamp: "2027-01-02T08:21:56Z"
    generation: 1
    labels:
      app: nvme
    name: nvme
    namespace: shop
    resourceVersion: "161"
    uid: 13c7d8b6-3538-4fd0-9bad-19a88ee81037
  spec:
    containers:
    - args:
      - --token=CANARY-arg
      command:
      - run
      - CANARY-command
      env:
      - name: DB_PASSWORD
        value: CANARY-env
      image: example.com/shop/app:1.4
      imagePullPolicy: IfNotPresent
      livenessProbe:
        failureThreshold: 3
        httpGet:
          httpHeaders:
          - name: Authorization
            value: CANARY-header
          path: /CANARY-probe
          port: 8080
          scheme: HTTP
        periodSeconds: 10
        successThreshold: 1
        timeoutSeconds: 1
      name: app
      ports:
      - containerPort: 8080
        protocol: TCP
      resources:
        requests:
          cpu: 250m
          memory: 256Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    imagePullSecrets:
    - name: canary-pull
    nodeSelector:
      disk: nvme
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2027-01-02T08:21:56Z"
      message: '0/4 nodes are available: 2 node(s) didn''t match Pod''s node affinity/selector,
        2 node(s) had untolerated taint(s). no new claims to deallocate, preemption:
        0/4 nodes are available: 4 Preemption is not helpful for scheduling.'
      observedGeneration: 1
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      example.com/token: CANARY-annotation
    creationTimestamp: "2027-01-02T08:21:51Z"
    generation: 1
    labels:
      app: pulling
    name: pulling
    namespace: shop
    resourceVersion: "151"
    uid: 70c1f1e5-38d7-4ecc-850f-82586dd44678
  spec:
    containers:
    - args:
      - --token=CANARY-arg
      command:
      - run
      - CANARY-command
      env:
      - name: DB_PASSWORD
        value: CANARY-env
      image: example.com/shop/app:1.4
      imagePullPolicy: IfNotPresent
      livenessProbe:
        failureThreshold: 3
        httpGet:
          httpHeaders:
          - name: Authorization
            value: CANARY-header
          path: /CANARY-probe
          port: 8080
          scheme: HTTP
        periodSeconds: 10
        successThreshold: 1
        timeoutSeconds: 1
      name: app
      ports:
      - containerPort: 8080
        protocol: TCP
      resources:
        requests:
          cpu: 100m
          memory: 256Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    imagePullSecrets:
    - name: canary-pull
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T08:21:56Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T08:21:56Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T08:21:56Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T08:21:56Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: example.com/shop/app:1.4
      imageID: ""
      lastState: {}
      name: app
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T08:21:56Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T08:21:56Z"
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      example.com/token: CANARY-annotation
    creationTimestamp: "2027-01-02T08:21:56Z"
    generation: 1
    labels:
      app: report
    name: report
    namespace: shop
    resourceVersion: "164"
    uid: 86fe16d5-a7b3-4103-b0f6-c78a4e4a2e1a
  spec:
    containers:
    - args:
      - --token=CANARY-arg
      command:
      - run
      - CANARY-command
      env:
      - name: DB_PASSWORD
        value: CANARY-env
      image: example.com/shop/app:1.4
      imagePullPolicy: IfNotPresent
      livenessProbe:
        failureThreshold: 3
        httpGet:
          httpHeaders:
          - name: Authorization
            value: CANARY-header
          path: /CANARY-probe
          port: 8080
          scheme: HTTP
        periodSeconds: 10
        successThreshold: 1
        timeoutSeconds: 1
      name: app
      ports:
      - containerPort: 8080
        protocol: TCP
      resources:
        requests:
          cpu: "16"
          memory: 256Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    imagePullSecrets:
    - name: canary-pull
    preemptionPolicy: PreemptLowerPriority
    priority: 1000
    priorityClassName: high
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2027-01-02T08:21:56Z"
      message: '0/4 nodes are available: 2 Insufficient cpu, 2 node(s) had untolerated
        taint(s). no new claims to deallocate, preemption: 0/4 nodes are available:
        4 Preemption is not helpful for scheduling.'
      observedGeneration: 1
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2027-01-02T08:21:51Z"
    generateName: web-765fb7c7fd-
    generation: 1
    labels:
      app: web
      pod-template-hash: 765fb7c7fd
    name: web-765fb7c7fd-ggtxl
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-765fb7c7fd
      uid: 5b7424c2-1a99-4f6b-93a7-51c9615f8c52
    resourceVersion: "123"
    uid: 273845e3-70cb-4af6-850d-7a313324114b
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: web
          topologyKey: kubernetes.io/hostname
    containers:
    - args:
      - --token=CANARY-arg
      command:
      - run
      - CANARY-command
      env:
      - name: DB_PASSWORD
        value: CANARY-env
      image: example.com/shop/app:1.4
      imagePullPolicy: IfNotPresent
      livenessProbe:
        failureThreshold: 3
        httpGet:
          httpHeaders:
          - name: Authorization
            value: CANARY-header
          path: /CANARY-probe
          port: 8080
          scheme: HTTP
        periodSeconds: 10
        successThreshold: 1
        timeoutSeconds: 1
      name: app
      ports:
      - containerPort: 8080
        protocol: TCP
      resources:
        requests:
          cpu: 250m
          memory: 256Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    imagePullSecrets:
    - name: canary-pull
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2027-01-02T08:21:51Z"
      message: '0/4 nodes are available: 2 node(s) didn''t match pod anti-affinity
        rules, 2 node(s) had untolerated taint(s). no new claims to deallocate, preemption:
        0/4 nodes are available: 2 No preemption victims found for incoming pod, 2
        Preemption is not helpful for scheduling.'
      observedGeneration: 1
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2027-01-02T08:21:51Z"
    generateName: web-765fb7c7fd-
    generation: 1
    labels:
      app: web
      pod-template-hash: 765fb7c7fd
    name: web-765fb7c7fd-ph9dc
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-765fb7c7fd
      uid: 5b7424c2-1a99-4f6b-93a7-51c9615f8c52
    resourceVersion: "136"
    uid: 4144fb44-b86a-451a-8979-f336fd7a11ad
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: web
          topologyKey: kubernetes.io/hostname
    containers:
    - args:
      - --token=CANARY-arg
      command:
      - run
      - CANARY-command
      env:
      - name: DB_PASSWORD
        value: CANARY-env
      image: example.com/shop/app:1.4
      imagePullPolicy: IfNotPresent
      livenessProbe:
        failureThreshold: 3
        httpGet:
          httpHeaders:
          - name: Authorization
            value: CANARY-header
          path: /CANARY-probe
          port: 8080
          scheme: HTTP
        periodSeconds: 10
        successThreshold: 1
        timeoutSeconds: 1
      name: app
      ports:
      - containerPort: 8080
        protocol: TCP
      resources:
        requests:
          cpu: 250m
          memory: 256Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    imagePullSecrets:
    - name: canary-pull
    nodeName: worker-2
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T08:21:52Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T08:21:52Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T08:21:52Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T08:21:52Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: example.com/shop/app:1.4
      imageID: ""
      lastState: {}
      name: app
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T08:21:52Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T08:21:52Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2027-01-02T08:21:51Z"
    generateName: web-765fb7c7fd-
    generation: 1
    labels:
      app: web
      pod-template-hash: 765fb7c7fd
    name: web-765fb7c7fd-vjwx7
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-765fb7c7fd
      uid: 5b7424c2-1a99-4f6b-93a7-51c9615f8c52
    resourceVersion: "129"
    uid: 7c025421-c786-427d-9d43-d9585484167a
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: web
          topologyKey: kubernetes.io/hostname
    containers:
    - args:
      - --token=CANARY-arg
      command:
      - run
      - CANARY-command
      env:
      - name: DB_PASSWORD
        value: CANARY-env
      image: example.com/shop/app:1.4
      imagePullPolicy: IfNotPresent
      livenessProbe:
        failureThreshold: 3
        httpGet:
          httpHeaders:
          - name: Authorization
            value: CANARY-header
          path: /CANARY-probe
          port: 8080
          scheme: HTTP
        periodSeconds: 10
        successThreshold: 1
        timeoutSeconds: 1
      name: app
      ports:
      - containerPort: 8080
        protocol: TCP
      resources:
        requests:
          cpu: 250m
          memory: 256Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    imagePullSecrets:
    - name: canary-pull
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2027-01-02T08:21:51Z"
      message: '0/4 nodes are available: 2 node(s) didn''t match pod anti-affinity
        rules, 2 node(s) had untolerated taint(s). no new claims to deallocate, preemption:
        0/4 nodes are available: 2 No preemption victims found for incoming pod, 2
        Preemption is not helpful for scheduling.'
      observedGeneration: 1
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2027-01-02T08:21:51Z"
    generateName: web-765fb7c7fd-
    generation: 1
    labels:
      app: web
      pod-template-hash: 765fb7c7fd
    name: web-765fb7c7fd-vqqxd
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-765fb7c7fd
      uid: 5b7424c2-1a99-4f6b-93a7-51c9615f8c52
    resourceVersion: "116"
    uid: 1f8bad61-28f3-4676-affa-e1069d09e7fa
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: web
          topologyKey: kubernetes.io/hostname
    containers:
    - args:
      - --token=CANARY-arg
      command:
      - run
      - CANARY-command
      env:
      - name: DB_PASSWORD
        value: CANARY-env
      image: example.com/shop/app:1.4
      imagePullPolicy: IfNotPresent
      livenessProbe:
        failureThreshold: 3
        httpGet:
          httpHeaders:
          - name: Authorization
            value: CANARY-header
          path: /CANARY-probe
          port: 8080
          scheme: HTTP
        periodSeconds: 10
        successThreshold: 1
        timeoutSeconds: 1
      name: app
      ports:
      - containerPort: 8080
        protocol: TCP
      resources:
        requests:
          cpu: 250m
          memory: 256Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    imagePullSecrets:
    - name: canary-pull
    nodeName: worker-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T08:21:50Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T08:21:50Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T08:21:50Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T08:21:50Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: example.com/shop/app:1.4
      imageID: ""
      lastState: {}
      name: app
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T08:21:50Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T08:21:50Z"
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "3"
      deployment.kubernetes.io/max-replicas: "4"
      deployment.kubernetes.io/revision: "1"
      example.com/token: CANARY-annotation
    creationTimestamp: "2027-01-02T08:21:51Z"
    generation: 1
    labels:
      app: api
      pod-template-hash: 65f6bb6d5d
    name: api-65f6bb6d5d
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: api
      uid: e0c09ac7-feae-433e-9c33-6deda9992976
    resourceVersion: "149"
    uid: 1149f1f0-18e7-4d73-b207-31d7cd9e5587
  spec:
    replicas: 3
    selector:
      matchLabels:
        app: api
        pod-template-hash: 65f6bb6d5d
    template:
      metadata:
        labels:
          app: api
          pod-template-hash: 65f6bb6d5d
      spec:
        containers:
        - args:
          - --token=CANARY-arg
          command:
          - run
          - CANARY-command
          env:
          - name: DB_PASSWORD
            value: CANARY-env
          image: example.com/shop/app:1.4
          imagePullPolicy: IfNotPresent
          livenessProbe:
            failureThreshold: 3
            httpGet:
              httpHeaders:
              - name: Authorization
                value: CANARY-header
              path: /CANARY-probe
              port: 8080
              scheme: HTTP
            periodSeconds: 10
            successThreshold: 1
            timeoutSeconds: 1
          name: app
          ports:
          - containerPort: 8080
            protocol: TCP
          resources:
            requests:
              cpu: 250m
              memory: 256Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        imagePullSecrets:
        - name: canary-pull
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 3
    fullyLabeledReplicas: 3
    observedGeneration: 1
    readyReplicas: 3
    replicas: 3
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "4"
      deployment.kubernetes.io/max-replicas: "5"
      deployment.kubernetes.io/revision: "1"
      example.com/token: CANARY-annotation
    creationTimestamp: "2027-01-02T08:21:51Z"
    generation: 1
    labels:
      app: web
      pod-template-hash: 765fb7c7fd
    name: web-765fb7c7fd
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: web
      uid: 6713de02-3e9d-4c2b-958e-284a63604a3d
    resourceVersion: "143"
    uid: 5b7424c2-1a99-4f6b-93a7-51c9615f8c52
  spec:
    replicas: 4
    selector:
      matchLabels:
        app: web
        pod-template-hash: 765fb7c7fd
    template:
      metadata:
        labels:
          app: web
          pod-template-hash: 765fb7c7fd
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: web
              topologyKey: kubernetes.io/hostname
        containers:
        - args:
          - --token=CANARY-arg
          command:
          - run
          - CANARY-command
          env:
          - name: DB_PASSWORD
            value: CANARY-env
          image: example.com/shop/app:1.4
          imagePullPolicy: IfNotPresent
          livenessProbe:
            failureThreshold: 3
            httpGet:
              httpHeaders:
              - name: Authorization
                value: CANARY-header
              path: /CANARY-probe
              port: 8080
              scheme: HTTP
            periodSeconds: 10
            successThreshold: 1
            timeoutSeconds: 1
          name: app
          ports:
          - containerPort: 8080
            protocol: TCP
          resources:
            requests:
              cpu: 250m
              memory: 256Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        imagePullSecrets:
        - name: canary-pull
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 2
    fullyLabeledReplicas: 4
    observedGeneration: 1
    readyReplicas: 2
    replicas: 4
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2027-01-02T08:21:50Z"
    labels:
      component: apiserver
      provider: kubernetes
    name: kubernetes
    namespace: default
    resourceVersion: "66"
    uid: 3ec69b6e-c43c-42b8-bba7-4a5ac4610acc
  spec:
    clusterIP: 10.96.0.1
    clusterIPs:
    - 10.96.0.1
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - name: https
      port: 443
      protocol: TCP
      targetPort: 42399
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    annotations:
      example.com/token: CANARY-annotation
    creationTimestamp: "2027-01-02T08:21:51Z"
    labels:
      app: web
    name: web
    namespace: shop
    resourceVersion: "79"
    uid: 8ccb7332-6ebb-4238-ae71-3d38ece3e568
  spec:
    clusterIP: 10.96.112.149
    clusterIPs:
    - 10.96.112.149
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - port: 80
      protocol: TCP
      targetPort: 80
    selector:
      app: web
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    annotations:
      example.com/token: CANARY-annotation
    creationTimestamp: "2027-01-02T08:21:51Z"
    generation: 1
    labels:
      app: api
    name: api
    namespace: shop
    resourceVersion: "148"
    uid: 920406ad-0e6d-41b1-9520-3a4cd23ff5cd
  spec:
    minAvailable: 2
    selector:
      matchLabels:
        app: api
  status:
    conditions:
    - lastTransitionTime: "2027-01-02T08:21:52Z"
      message: ""
      observedGeneration: 1
      reason: SufficientPods
      status: "True"
      type: DisruptionAllowed
    currentHealthy: 3
    desiredHealthy: 2
    disruptionsAllowed: 1
    expectedPods: 3
    observedGeneration: 1
- apiVersion: scheduling.k8s.io/v1
  description: CANARY-description
  kind: PriorityClass
  metadata:
    creationTimestamp: "2027-01-02T08:21:50Z"
    generation: 1
    name: high
    resourceVersion: "72"
    uid: 2c717b26-d86a-4bbc-bc4d-4d9eb1b6fc7e
  preemptionPolicy: PreemptLowerPriority
  value: 1000
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must run in the cluster, but can
    be moved to another node if necessary.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2027-01-02T08:21:50Z"
    generation: 1
    name: system-cluster-critical
    resourceVersion: "64"
    uid: 2ae5786f-ebc1-4ca2-8818-f6a9ed108f22
  preemptionPolicy: PreemptLowerPriority
  value: 2000000000
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must not be moved from their current
    node.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2027-01-02T08:21:50Z"
    generation: 1
    name: system-node-critical
    resourceVersion: "63"
    uid: c4b4b838-9201-4b44-86d4-75bc54213314
  preemptionPolicy: PreemptLowerPriority
  value: 2000001000
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2027-01-02T08:21:49Z"
    labels:
      kubernetes.io/metadata.name: default
    name: default
    resourceVersion: "23"
    uid: 814e11f5-c920-4975-82c7-cef44d39afce
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2027-01-02T08:21:49Z"
    labels:
      kubernetes.io/metadata.name: kube-node-lease
    name: kube-node-lease
    resourceVersion: "34"
    uid: bbbe148e-6d4d-4a00-97e0-ba1cf0060b15
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2027-01-02T08:21:49Z"
    labels:
      kubernetes.io/metadata.name: kube-public
    name: kube-public
    resourceVersion: "14"
    uid: 5c7e554f-6d80-4891-9b8d-fe1c078cfad5
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2027-01-02T08:21:49Z"
    labels:
      kubernetes.io/metadata.name: kube-system
    name: kube-system
    resourceVersion: "10"
    uid: 5514c6d2-97f7-4cb1-ad35-746d90e54ee1
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2027-01-02T08:21:50Z"
    labels:
      kubernetes.io/metadata.name: shop
    name: shop
    resourceVersion: "67"
    uid: 3906e4d7-de6c-4b7b-8a44-cbfad6adbf01
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
kind: List
metadata:
  resourceVersion: ""
