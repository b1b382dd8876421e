# Valid objects. record.py spoils each of them in every place, and keeps what Kubernetes says.
apiVersion: v1
kind: Pod
metadata:
  name: placed
  labels: {app: web, example.com/tier: front}
  annotations: {Example.com/note: any text}
  finalizers: [example.com/keep]
spec:
  containers:
  - name: main
    image: nginx:1.27
    ports: [{name: http, containerPort: 80, hostPort: 8080}, {name: dns, containerPort: 53, hostPort: 53, protocol: UDP, hostIP: 10.0.0.1}]
    resources:
      requests: {cpu: 0.25, memory: 1.5Gi, example.com/gpu: 1, hugepages-2Mi: 4Mi}
      limits: {cpu: 1, memory: 2Gi, example.com/gpu: 1, hugepages-2Mi: 4Mi, ephemeral-storage: 1G}
  initContainers:
  - {name: proxy, image: envoy, restartPolicy: Always, readinessProbe: {tcpSocket: {port: 80}}}
  nodeSelector: {disk: ssd}
  schedulerName: other
  schedulingGates: [{name: example.com/wait}, {name: second}]
  tolerations:
  - {key: snores, operator: Equal, value: loudly, effect: NoExecute, tolerationSeconds: 30}
  - {key: gpu, operator: Exists}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions: [{key: zone, operator: In, values: [a, b]}, {key: cores, operator: Gt, values: ["4"]}]
          matchFields: [{key: metadata.name, operator: NotIn, values: [node1]}]
      preferredDuringSchedulingIgnoredDuringExecution:
      - {weight: 10, preference: {matchExpressions: [{key: disk, operator: In, values: [ssd]}]}}
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - topologyKey: zone
        labelSelector: {matchLabels: {app: db}}
        namespaces: [default]
        namespaceSelector: {matchLabels: {team: a}}
        matchLabelKeys: [version]
        mismatchLabelKeys: [tenant]
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 100
        podAffinityTerm: {topologyKey: zone, labelSelector: {matchExpressions: [{key: app, operator: Exists}]}}
  topologySpreadConstraints:
  - maxSkew: 1
    minDomains: 2
    topologyKey: zone
    whenUnsatisfiable: DoNotSchedule
    labelSelector: {matchLabels: {app: web}}
    matchLabelKeys: [version]
    nodeAffinityPolicy: Honor
    nodeTaintsPolicy: Ignore
---
apiVersion: v1
kind: Pod
metadata: {name: furnished}
spec:
  containers:
  - name: main
    image: registry.example:5000/app
    imagePullPolicy: Never
    command: [sh]
    terminationMessagePolicy: File
    env:
    - {name: MODE, value: fast}
    - {name: NODE, valueFrom: {fieldRef: {fieldPath: spec.nodeName}}}
    - {name: CPU, valueFrom: {resourceFieldRef: {resource: limits.cpu}}}
    - {name: KEY, valueFrom: {secretKeyRef: {name: keys, key: one}}}
    envFrom: [{prefix: X_, configMapRef: {name: settings}}]
    volumeMounts:
    - {name: cache, mountPath: /cache, readOnly: true, subPath: a, mountPropagation: None}
    - {name: settings, mountPath: /etc/app}
    livenessProbe: {httpGet: {path: /up, port: http, scheme: HTTPS, httpHeaders: [{name: X-A, value: b}]}, periodSeconds: 5}
    readinessProbe: {exec: {command: [ls]}, successThreshold: 2, initialDelaySeconds: 1}
    startupProbe: {grpc: {port: 90}, successThreshold: 1, terminationGracePeriodSeconds: 5}
    lifecycle: {preStop: {sleep: {seconds: 5}}, postStart: {exec: {command: [ls]}}}
    resizePolicy: [{resourceName: cpu, restartPolicy: NotRequired}]
    securityContext: {runAsUser: 1000, privileged: false, allowPrivilegeEscalation: false, capabilities: {add: [NET_ADMIN]}}
  volumes:
  - {name: cache, emptyDir: {sizeLimit: 1Gi}}
  - {name: settings, configMap: {name: settings, defaultMode: 256, items: [{key: a, path: b}]}}
  - {name: keys, secret: {secretName: keys}}
  - {name: logs, hostPath: {path: /var/log, type: Directory}}
  - {name: data, persistentVolumeClaim: {claimName: data}}
  - {name: share, nfs: {server: files, path: /share}}
  - {name: own, downwardAPI: {items: [{path: labels, fieldRef: {fieldPath: metadata.labels}}]}}
  - {name: all, projected: {sources: [{secret: {name: keys}}, {serviceAccountToken: {path: token}}]}}
  restartPolicy: OnFailure
  terminationGracePeriodSeconds: 10
  activeDeadlineSeconds: 100
  serviceAccountName: app
  hostname: one
  subdomain: two
  nodeName: node1
  os: {name: linux}
  dnsPolicy: None
  dnsConfig: {nameservers: [10.0.0.2], searches: [example.com], options: [{name: ndots, value: "2"}]}
  hostAliases: [{ip: 10.0.0.3, hostnames: [db]}]
  imagePullSecrets: [{name: pull}]
  readinessGates: [{conditionType: example.com/ready}]
  securityContext: {fsGroup: 2000, supplementalGroups: [3], seccompProfile: {type: RuntimeDefault}, sysctls: [{name: net.core.somaxconn, value: "1"}]}
---
apiVersion: v1
kind: Pod
metadata: {name: whole}
spec:
  hostNetwork: true
  resources: {requests: {cpu: 1}, limits: {cpu: 2, memory: 1Gi}}
  containers:
  - {name: main, image: "app@sha256:0000000000000000000000000000000000000000000000000000000000000000", ports: [{containerPort: 80, hostPort: 80}], resources: {requests: {cpu: 500m}, limits: {cpu: 1, memory: 512Mi}}}
  initContainers:
  - {name: setup, image: "busybox:latest", ports: [{containerPort: 81}], resources: {requests: {cpu: 800m}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  minReadySeconds: 5
  progressDeadlineSeconds: 60
  revisionHistoryLimit: 2
  paused: true
  strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 50%}}
  selector: {matchLabels: {app: web}, matchExpressions: [{key: tier, operator: NotIn, values: [db]}]}
  template:
    metadata: {labels: {app: web}, annotations: {note: text}}
    spec:
      hostNetwork: true
      priorityClassName: high
      runtimeClassName: sandbox
      preemptionPolicy: Never
      restartPolicy: Always
      containers: [{name: main, image: nginx, ports: [{containerPort: 80}], resources: {limits: {cpu: 1}}}]
      topologySpreadConstraints:
      - {maxSkew: 1, topologyKey: zone, whenUnsatisfiable: ScheduleAnyway, labelSelector: {matchLabels: {app: web}}, matchLabelKeys: [app]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: copies}
spec:
  replicas: 0
  selector: {matchLabels: {app: copies}}
  template: {metadata: {labels: {app: copies}}, spec: {containers: [{name: main, image: nginx}]}}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent}
spec:
  updateStrategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
  selector: {matchLabels: {app: agent}}
  template: {metadata: {labels: {app: agent}}, spec: {containers: [{name: main, image: nginx}]}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 0
  serviceName: db
  podManagementPolicy: Parallel
  ordinals: {start: 1}
  revisionHistoryLimit: 3
  persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete}
  updateStrategy: {type: RollingUpdate, rollingUpdate: {partition: 1}}
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec: {containers: [{name: main, image: postgres, volumeMounts: [{name: data, mountPath: /data}]}]}
  volumeClaimTemplates:
  - metadata: {name: data}
    spec: {accessModes: [ReadWriteOnce], storageClassName: fast, resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: Node
metadata: {name: node1, labels: {zone: a}}
spec:
  unschedulable: true
  podCIDR: 10.1.0.0/24
  providerID: cloud://one
  taints: [{key: snores, value: loudly, effect: NoSchedule}]
status:
  capacity: {cpu: 4, pods: 110, example.com/gpu: 2}
  images: [{names: [nginx], sizeBytes: 1000}]
---
apiVersion: v1
kind: Namespace
metadata: {name: team, labels: {team: a}}
---
apiVersion: v1
kind: Service
metadata: {name: web}
spec:
  type: NodePort
  selector: {app: web}
  sessionAffinity: ClientIP
  externalTrafficPolicy: Local
  internalTrafficPolicy: Local
  ports: [{name: http, port: 80, targetPort: http, nodePort: 30080}, {name: dns, port: 53, protocol: UDP}]
---
apiVersion: v1
kind: Service
metadata: {name: headless}
spec: {clusterIP: None}
---
apiVersion: v1
kind: Service
metadata: {name: outside}
spec: {type: ExternalName, externalName: db.example.com}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: settings}
immutable: true
data: {app.conf: text}
binaryData: {logo: aGk=}
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: high}
value: 1000
globalDefault: false
preemptionPolicy: Never
description: text
---
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: sandbox}
handler: runsc
overhead: {podFixed: {cpu: 250m}}
scheduling: {nodeSelector: {sandbox: "true"}, tolerations: [{key: sandbox, operator: Exists}]}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web}
spec: {minAvailable: 50%, selector: {matchLabels: {app: web}}, unhealthyPodEvictionPolicy: AlwaysAllow}
---
apiVersion: v1
kind: LimitRange
metadata: {name: limits, namespace: kube-public}
spec:
  limits:
  - {type: Container, min: {cpu: 100m}, defaultRequest: {cpu: 200m}, default: {cpu: 500m}, max: {cpu: 1, memory: 1Gi}, maxLimitRequestRatio: {cpu: 4}}
  - {type: Pod, max: {cpu: 2}}
  - {type: PersistentVolumeClaim, max: {storage: 2Gi}}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: quota, namespace: kube-public}
spec:
  hard: {pods: 10, requests.cpu: 4, count/deployments.apps: 2}
  scopes: [NotTerminating]
  scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: In, values: [high]}]}
---
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
percentageOfNodesToScore: 50
parallelism: 4
podInitialBackoffSeconds: 2
profiles:
- schedulerName: default-scheduler
- schedulerName: packer
  percentageOfNodesToScore: 10
  plugins:
    multiPoint: {enabled: [{name: NodeAffinity, weight: 5}], disabled: [{name: ImageLocality}]}
    score: {enabled: [{name: NodeResourcesFit, weight: 3}], disabled: [{name: "*"}]}
  pluginConfig:
  - name: NodeResourcesFit
    args:
      ignoredResources: [example.com/gpu]
      ignoredResourceGroups: [example.com]
      scoringStrategy:
        type: RequestedToCapacityRatio
        resources: [{name: cpu, weight: 2}]
        requestedToCapacityRatio: {shape: [{utilization: 0, score: 0}, {utilization: 100, score: 10}]}
  - {name: NodeResourcesBalancedAllocation, args: {resources: [{name: cpu, weight: 1}]}}
  - {name: InterPodAffinity, args: {kind: InterPodAffinityArgs, hardPodAffinityWeight: 5}}
  - {name: DefaultPreemption, args: {minCandidateNodesPercentage: 0, minCandidateNodesAbsolute: 5}}
  - name: PodTopologySpread
    args: {defaultingType: List, defaultConstraints: [{maxSkew: 1, topologyKey: zone, whenUnsatisfiable: ScheduleAnyway}]}
  - name: NodeAffinity
    args:
      addedAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - {weight: 1, preference: {matchExpressions: [{key: cores, operator: Gt, values: ["4"]}]}}
