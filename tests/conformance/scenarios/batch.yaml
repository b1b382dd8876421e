name: pod-security-every-check
about: Each check of both levels, in its own words.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: oak}
  status:
    allocatable: {cpu: '4'}
  ---
  apiVersion: v1
  kind: Namespace
  metadata:
    name: base
    labels: {pod-security.kubernetes.io/enforce: baseline}
  ---
  apiVersion: v1
  kind: Namespace
  metadata:
    name: strict
    labels: {pod-security.kubernetes.io/enforce: restricted}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p0, namespace: base}
    spec:
      containers:
      - name: main
        image: busybox
        securityContext: {privileged: true}
      - name: b
        image: busybox
        securityContext: {privileged: true}
      hostPID: true
      hostIPC: true
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: p0, namespace: strict}
    spec:
      containers:
      - name: main
        image: busybox
        securityContext: {privileged: true}
      - name: b
        image: busybox
        securityContext: {privileged: true}
      hostPID: true
      hostIPC: true
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p1, namespace: base}
    spec:
      containers:
      - name: main
        image: busybox
        securityContext:
          capabilities:
            add: [SYS_ADMIN, CHOWN, NET_RAW]
      initContainers:
      - name: init
        image: busybox
        securityContext:
          capabilities:
            add: [NET_ADMIN]
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: p1, namespace: strict}
    spec:
      containers:
      - name: main
        image: busybox
        securityContext:
          capabilities:
            add: [SYS_ADMIN, CHOWN, NET_RAW]
      initContainers:
      - name: init
        image: busybox
        securityContext:
          capabilities:
            add: [NET_ADMIN]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p2, namespace: base}
    spec:
      containers:
      - name: main
        image: busybox
        ports:
        - {containerPort: 80, hostPort: 8080}
        - {containerPort: 81, hostPort: 900}
      volumes:
      - name: z
        hostPath: {path: /a}
      - name: a
        hostPath: {path: /b}
      - name: n
        nfs: {server: s, path: /}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: p2, namespace: strict}
    spec:
      containers:
      - name: main
        image: busybox
        ports:
        - {containerPort: 80, hostPort: 8080}
        - {containerPort: 81, hostPort: 900}
      volumes:
      - name: z
        hostPath: {path: /a}
      - name: a
        hostPath: {path: /b}
      - name: n
        nfs: {server: s, path: /}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p3, namespace: base}
    spec:
      containers:
      - name: main
        image: busybox
        securityContext:
          appArmorProfile: {type: Unconfined}
          seccompProfile: {type: Unconfined}
      securityContext:
        appArmorProfile: {type: Unconfined}
        seccompProfile: {type: Unconfined}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: p3, namespace: strict}
    spec:
      containers:
      - name: main
        image: busybox
        securityContext:
          appArmorProfile: {type: Unconfined}
          seccompProfile: {type: Unconfined}
      securityContext:
        appArmorProfile: {type: Unconfined}
        seccompProfile: {type: Unconfined}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p4, namespace: base}
    spec:
      containers:
      - name: main
        image: busybox
        securityContext:
          seLinuxOptions: {type: spc_t, user: u}
      securityContext:
        seLinuxOptions: {role: r}
        sysctls:
        - {name: kernel.msgmax, value: '1'}
        - {name: net.ipv4.tcp_syncookies, value: '1'}
        - {name: net.core.somaxconn, value: '1'}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: p4, namespace: strict}
    spec:
      containers:
      - name: main
        image: busybox
        securityContext:
          seLinuxOptions: {type: spc_t, user: u}
      securityContext:
        seLinuxOptions: {role: r}
        sysctls:
        - {name: kernel.msgmax, value: '1'}
        - {name: net.ipv4.tcp_syncookies, value: '1'}
        - {name: net.core.somaxconn, value: '1'}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p5, namespace: base}
    spec:
      containers:
      - name: main
        image: busybox
        securityContext: {procMount: Unmasked}
      hostUsers: false
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: p5, namespace: strict}
    spec:
      containers:
      - name: main
        image: busybox
        securityContext: {procMount: Unmasked}
      hostUsers: false
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p6, namespace: base}
    spec:
      containers:
      - name: main
        image: busybox
        securityContext:
          windowsOptions: {hostProcess: true}
      hostNetwork: true
      securityContext:
        windowsOptions: {hostProcess: true}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: p6, namespace: strict}
    spec:
      containers:
      - name: main
        image: busybox
        securityContext:
          windowsOptions: {hostProcess: true}
      hostNetwork: true
      securityContext:
        windowsOptions: {hostProcess: true}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p7, namespace: base}
    spec:
      containers:
      - name: main
        image: busybox
        livenessProbe:
          httpGet: {host: b.example, port: 80}
        lifecycle:
          preStop:
            httpGet: {host: a.example, port: 80}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: p7, namespace: strict}
    spec:
      containers:
      - name: main
        image: busybox
        livenessProbe:
          httpGet: {host: b.example, port: 80}
        lifecycle:
          preStop:
            httpGet: {host: a.example, port: 80}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p8, namespace: base}
    spec:
      containers:
      - name: main
        image: busybox
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop: [ALL]
          runAsNonRoot: false
          seccompProfile: {type: RuntimeDefault}
          runAsUser: 0
      securityContext: {runAsUser: 0, runAsNonRoot: false}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: p8, namespace: strict}
    spec:
      containers:
      - name: main
        image: busybox
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop: [ALL]
          runAsNonRoot: false
          seccompProfile: {type: RuntimeDefault}
          runAsUser: 0
      securityContext: {runAsUser: 0, runAsNonRoot: false}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p9, namespace: base}
    spec:
      containers:
      - name: main
        image: busybox
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop: [ALL]
          runAsNonRoot: true
          seccompProfile: {type: RuntimeDefault}
      - {name: b, image: busybox}
      - name: c
        image: busybox
        securityContext:
          capabilities:
            add: [NET_BIND_SERVICE, KILL]
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: p9, namespace: strict}
    spec:
      containers:
      - name: main
        image: busybox
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop: [ALL]
          runAsNonRoot: true
          seccompProfile: {type: RuntimeDefault}
      - {name: b, image: busybox}
      - name: c
        image: busybox
        securityContext:
          capabilities:
            add: [NET_BIND_SERVICE, KILL]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: p10
      namespace: base
      annotations: {container.apparmor.security.beta.kubernetes.io/main: unconfined}
    spec:
      containers:
      - {name: main, image: busybox}
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p10
      namespace: strict
      annotations: {container.apparmor.security.beta.kubernetes.io/main: unconfined}
    spec:
      containers:
      - {name: main, image: busybox}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p11, namespace: base}
    spec:
      containers:
      - {name: main, image: busybox}
      os: {name: windows}
      nodeSelector: {kubernetes.io/os: windows}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: p11, namespace: strict}
    spec:
      containers:
      - {name: main, image: busybox}
      os: {name: windows}
      nodeSelector: {kubernetes.io/os: windows}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p12, namespace: base}
    spec:
      containers:
      - name: main
        image: busybox
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop: [ALL]
          runAsNonRoot: true
          seccompProfile: {type: RuntimeDefault}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: p12, namespace: strict}
    spec:
      containers:
      - name: main
        image: busybox
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop: [ALL]
          runAsNonRoot: true
          seccompProfile: {type: RuntimeDefault}
- kubectl: create -n base deployment web --image=nginx
- kubectl: create -n strict deployment web --image=nginx
- kubectl: label ns strict pod-security.kubernetes.io/enforce-
- kubectl: scale -n strict deployment web --replicas=2
---
name: pod-security-labels
about: Versions, bad labels, warnings, and pods that were there before.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: oak}
  status:
    allocatable: {cpu: '4'}
  ---
  apiVersion: v1
  kind: Namespace
  metadata:
    name: old
    labels: {pod-security.kubernetes.io/enforce: restricted, pod-security.kubernetes.io/enforce-version: v1.18}
  ---
  apiVersion: v1
  kind: Namespace
  metadata:
    name: open
    labels: {}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: a, namespace: open}
  spec:
    containers:
    - {name: main, image: busybox}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: b, namespace: open}
  spec:
    containers:
    - {name: main, image: busybox}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: c, namespace: open}
  spec:
    containers:
    - {name: main, image: busybox}
    hostNetwork: true
steps:
- kubectl: run p --image=nginx -n old
- kubectl: label ns open pod-security.kubernetes.io/enforce=strict
- apply: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: bad
      labels: {pod-security.kubernetes.io/enforce: baseline, pod-security.kubernetes.io/enforce-version: '1.30'}
- apply: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: odd
      labels: {pod-security.kubernetes.io/enforced: baseline}
- kubectl: label ns open pod-security.kubernetes.io/enforce=restricted --dry-run=server
- kubectl: label ns open pod-security.kubernetes.io/enforce=baseline
- kubectl: set image pod/c main=nginx -n open
- kubectl: label pod c a=b -n open
- kubectl: label ns open pod-security.kubernetes.io/warn=restricted
- kubectl: create cronjob tick --image=busybox --schedule='* * * * *' -n open
---
name: job-refusals
about: What the API server refuses in a Job.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: oak}
  status:
    allocatable: {cpu: '4'}
steps:
- apply: |
    apiVersion: batch/v1
    kind: Job
    metadata: {name: a}
    spec:
      parallelism: -1
      completions: -1
      backoffLimit: -1
      activeDeadlineSeconds: -1
      ttlSecondsAfterFinished: -1
      template:
        spec:
          restartPolicy: Never
          containers:
          - {name: main, image: busybox}
- apply: |
    apiVersion: batch/v1
    kind: Job
    metadata: {name: b}
    spec:
      completionMode: indexed
      template:
        spec:
          restartPolicy: Never
          containers:
          - {name: main, image: busybox}
- apply: |
    apiVersion: batch/v1
    kind: Job
    metadata: {name: c}
    spec:
      completionMode: Indexed
      parallelism: 2
      template:
        spec:
          restartPolicy: Never
          containers:
          - {name: main, image: busybox}
- apply: |
    apiVersion: batch/v1
    kind: Job
    metadata: {name: d}
    spec:
      selector:
        matchLabels: {app: d}
      template:
        spec:
          restartPolicy: Never
          containers:
          - {name: main, image: busybox}
- apply: |
    apiVersion: batch/v1
    kind: Job
    metadata: {name: e}
    spec:
      manualSelector: true
      template:
        spec:
          restartPolicy: Never
          containers:
          - {name: main, image: busybox}
- apply: |
    apiVersion: batch/v1
    kind: Job
    metadata: {name: f}
    spec:
      manualSelector: true
      selector:
        matchLabels: {app: f}
      template:
        spec:
          restartPolicy: Never
          containers:
          - {name: main, image: busybox}
- apply: |
    apiVersion: batch/v1
    kind: Job
    metadata: {name: g}
    spec:
      backoffLimitPerIndex: 1
      maxFailedIndexes: 1
      template:
        spec:
          restartPolicy: Never
          containers:
          - {name: main, image: busybox}
- apply: |
    apiVersion: batch/v1
    kind: Job
    metadata: {name: h}
    spec:
      podFailurePolicy:
        rules:
        - action: Ignore
          onPodConditions:
          - {type: DisruptionTarget}
      podReplacementPolicy: TerminatingOrFailed
      template:
        spec:
          restartPolicy: OnFailure
          containers:
          - {name: main, image: busybox}
- apply: |
    apiVersion: batch/v1
    kind: Job
    metadata: {name: i}
    spec:
      podFailurePolicy:
        rules:
        - {action: Skip}
        - action: FailJob
          onExitCodes:
            operator: In
            values: [0]
            containerName: x
      template:
        spec:
          restartPolicy: Never
          containers:
          - {name: main, image: busybox}
- apply: |
    apiVersion: batch/v1
    kind: Job
    metadata: {name: j}
    spec:
      successPolicy:
        rules:
        - {succeededCount: 1}
      template:
        spec:
          restartPolicy: Never
          containers:
          - {name: main, image: busybox}
- apply: |
    apiVersion: batch/v1
    kind: Job
    metadata: {name: kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk}
    spec:
      template:
        spec:
          restartPolicy: Never
          containers:
          - {name: main, image: busybox}
- apply: |
    apiVersion: batch/v1
    kind: Job
    metadata: {name: l}
    spec:
      template:
        spec:
          restartPolicy: Sometimes
          containers:
          - {name: main, image: busybox}
- apply: |
    apiVersion: batch/v1
    kind: Job
    metadata: {name: m}
    spec:
      completionMode: Indexed
      completions: 2
      maxFailedIndexes: 3
      successPolicy:
        rules:
        - {succeededIndexes: 1-5}
        - {}
      template:
        spec:
          restartPolicy: Never
          containers:
          - {name: main, image: busybox}
- apply: |
    apiVersion: batch/v1
    kind: Job
    metadata: {name: n}
- apply: |
    apiVersion: batch/v1
    kind: Job
    metadata: {name: o}
    spec:
      podReplacementPolicy: Never
      managedBy: me
      template:
        spec:
          restartPolicy: Never
          containers:
          - {name: main, image: busybox}
- apply: |
    apiVersion: batch/v1
    kind: Job
    metadata: {name: ok}
    spec:
      suspend: true
      template:
        spec:
          restartPolicy: Never
          containers:
          - {name: main, image: busybox}
- apply: |
    apiVersion: batch/v1
    kind: Job
    metadata: {name: ok}
    spec:
      suspend: true
      completions: 3
      template:
        spec:
          restartPolicy: Never
          containers:
          - {name: main, image: busybox}
- apply: |
    apiVersion: batch/v1
    kind: Job
    metadata: {name: ok}
    spec:
      suspend: true
      completionMode: Indexed
      completions: 1
      template:
        spec:
          restartPolicy: Never
          containers:
          - {name: main, image: busybox}
- apply: |
    apiVersion: batch/v1
    kind: Job
    metadata: {name: ok}
    spec:
      suspend: true
      template:
        spec:
          restartPolicy: Never
          containers:
          - {name: main, image: busybox}
          nodeSelector: {a: b}
- apply: |
    apiVersion: batch/v1
    kind: Job
    metadata: {name: ok}
    spec:
      suspend: true
      template:
        spec:
          restartPolicy: Never
          containers:
          - {name: main, image: nginx}
          nodeSelector: {a: b}
- kubectl: scale job ok --replicas=2
- kubectl: rollout status job/ok
- kubectl: get job ok -o jsonpath='{.spec.backoffLimit} {.spec.completions} {.spec.parallelism} {.spec.completionMode} {.spec.podReplacementPolicy} {.spec.manualSelector} {.metadata.labels.job-name} {.status.ready}'
---
name: cron-job
about: A CronJob's defaults and refusals, and a Job made from it.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: oak}
  status:
    allocatable: {cpu: '4'}
steps:
- apply: |
    apiVersion: batch/v1
    kind: CronJob
    metadata: {name: a}
    spec:
      schedule: '* * *'
      jobTemplate:
        spec:
          template:
            spec:
              restartPolicy: Never
              containers:
              - name: main
                image: busybox
                command: [sleep, '2']
- apply: |
    apiVersion: batch/v1
    kind: CronJob
    metadata: {name: b}
    spec:
      schedule: 61 * * * *
      jobTemplate:
        spec:
          template:
            spec:
              restartPolicy: Never
              containers:
              - name: main
                image: busybox
                command: [sleep, '2']
- apply: |
    apiVersion: batch/v1
    kind: CronJob
    metadata: {name: c}
    spec:
      schedule: '@often'
      jobTemplate:
        spec:
          template:
            spec:
              restartPolicy: Never
              containers:
              - name: main
                image: busybox
                command: [sleep, '2']
- apply: |
    apiVersion: batch/v1
    kind: CronJob
    metadata: {name: d}
    spec:
      schedule: TZ=UTC 0 0 * * *
      jobTemplate:
        spec:
          template:
            spec:
              restartPolicy: Never
              containers:
              - name: main
                image: busybox
                command: [sleep, '2']
- apply: |
    apiVersion: batch/v1
    kind: CronJob
    metadata: {name: e}
    spec:
      schedule: '*/5 * * * *'
      concurrencyPolicy: Never
      startingDeadlineSeconds: -1
      timeZone: Mars/Base
      jobTemplate:
        spec:
          template:
            spec:
              restartPolicy: Never
              containers:
              - name: main
                image: busybox
                command: [sleep, '2']
- apply: |
    apiVersion: batch/v1
    kind: CronJob
    metadata: {name: fffffffffffffffffffffffffffffffffffffffffffffffffffff}
    spec:
      schedule: '*/5 * * * *'
      jobTemplate:
        spec:
          template:
            spec:
              restartPolicy: Never
              containers:
              - name: main
                image: busybox
                command: [sleep, '2']
- apply: |
    apiVersion: batch/v1
    kind: CronJob
    metadata: {name: g}
    spec:
      schedule: '*/5 * * * *'
      jobTemplate:
        spec:
          template:
            spec:
              restartPolicy: Always
              containers:
              - {name: main, image: busybox}
- apply: |
    apiVersion: batch/v1
    kind: CronJob
    metadata: {name: h}
    spec:
      schedule: ''
      jobTemplate:
        spec:
          template:
            spec:
              restartPolicy: Never
              containers:
              - name: main
                image: busybox
                command: [sleep, '2']
- apply: |
    apiVersion: batch/v1
    kind: CronJob
    metadata: {name: night}
    spec:
      schedule: 0 3 * JAN-mar mon,5
      timeZone: Asia/Shanghai
      jobTemplate:
        spec:
          template:
            spec:
              restartPolicy: Never
              containers:
              - name: main
                image: busybox
                command: [sleep, '2']
- apply: |
    apiVersion: batch/v1
    kind: CronJob
    metadata: {name: often}
    spec:
      schedule: '@every 5m'
      suspend: true
      jobTemplate:
        spec:
          template:
            spec:
              restartPolicy: Never
              containers:
              - name: main
                image: busybox
                command: [sleep, '2']
- kubectl: get cronjobs
- kubectl: get cj night -o wide
- kubectl: create job now --from=cronjob/night
- kubectl: create job x --from=cronjob/none
- kubectl: create job x --from=job/now
- kubectl: create job x
- kubectl: create job x --from=cronjob/night --image=a
- kubectl: get all
- kubectl: describe job now
- kubectl: describe cronjob night
- wait: 3
- kubectl: get jobs
- kubectl: set image cronjob/night main=nginx
- kubectl: create cronjob x --image=busybox
- kubectl: create job y --image=busybox --dry-run=client -o yaml -- sleep 1
- kubectl: create cronjob y --image=busybox --schedule=@daily --dry-run=client -o yaml
- kubectl: create job y --from=cj/night --dry-run=client -o yaml
- kubectl: delete cronjob night
- kubectl: get jobs
---
name: job-indexed
about: An Indexed Job, a work queue, a success policy and a change of parallelism.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: oak}
  status:
    allocatable: {cpu: '2'}
steps:
- apply: |
    apiVersion: batch/v1
    kind: Job
    metadata: {name: parts}
    spec:
      completionMode: Indexed
      completions: 3
      parallelism: 2
      template:
        spec:
          restartPolicy: Never
          containers:
          - name: main
            image: busybox
            command: [sleep, '2']
- kubectl: get pods -L batch.kubernetes.io/job-completion-index
- wait: 2
- kubectl: get job parts -o jsonpath='{.status.active}/{.status.succeeded}/{.status.failed} {.status.completedIndexes} {.status.failedIndexes} {.status.conditions[*].type} {.status.conditions[*].reason} {.status.conditions[*].message}'
- wait: 2
- kubectl: get job parts -o jsonpath='{.status.active}/{.status.succeeded}/{.status.failed} {.status.completedIndexes} {.status.failedIndexes} {.status.conditions[*].type} {.status.conditions[*].reason} {.status.conditions[*].message}'
- apply: |
    apiVersion: batch/v1
    kind: Job
    metadata: {name: queue}
    spec:
      parallelism: 3
      template:
        spec:
          restartPolicy: Never
          containers:
          - name: main
            image: busybox
            command: [sleep, '1']
            resources:
              requests: {cpu: '1'}
- kubectl: get job queue
- wait: 1
- kubectl: get job queue -o jsonpath='{.status.active}/{.status.succeeded}/{.status.failed} {.status.completedIndexes} {.status.failedIndexes} {.status.conditions[*].type} {.status.conditions[*].reason} {.status.conditions[*].message}'
- wait: 1
- kubectl: get job queue -o jsonpath='{.status.active}/{.status.succeeded}/{.status.failed} {.status.completedIndexes} {.status.failedIndexes} {.status.conditions[*].type} {.status.conditions[*].reason} {.status.conditions[*].message}'
- kubectl: get job queue
- kubectl: delete pod -l job-name=queue
- kubectl: get job queue -o jsonpath='{.status.active}/{.status.succeeded}/{.status.failed} {.status.completedIndexes} {.status.failedIndexes} {.status.conditions[*].type} {.status.conditions[*].reason} {.status.conditions[*].message}'
- apply: |
    apiVersion: batch/v1
    kind: Job
    metadata: {name: wide}
    spec:
      parallelism: 3
      completions: 9
      template:
        spec:
          restartPolicy: Never
          containers:
          - name: main
            image: busybox
            resources:
              requests: {cpu: '1'}
- kubectl: patch job wide -p '{"spec":{"parallelism":1}}'
- kubectl: get job wide -o jsonpath='{.status.active}/{.status.succeeded}/{.status.failed} {.status.completedIndexes} {.status.failedIndexes} {.status.conditions[*].type} {.status.conditions[*].reason} {.status.conditions[*].message}'
- kubectl: delete job wide
- apply: |
    apiVersion: batch/v1
    kind: Job
    metadata: {name: leader}
    spec:
      completionMode: Indexed
      completions: 3
      parallelism: 1
      successPolicy:
        rules:
        - {succeededIndexes: '0'}
      template:
        spec:
          restartPolicy: Never
          containers:
          - name: main
            image: busybox
            command: [sleep, '1']
            resources:
              requests: {cpu: '2'}
- wait: 1
- kubectl: get job leader -o jsonpath='{.status.active}/{.status.succeeded}/{.status.failed} {.status.completedIndexes} {.status.failedIndexes} {.status.conditions[*].type} {.status.conditions[*].reason} {.status.conditions[*].message}'
- apply: |
    apiVersion: batch/v1
    kind: Job
    metadata: {name: none}
    spec:
      completions: 0
      template:
        spec:
          restartPolicy: Never
          containers:
          - {name: main, image: busybox}
- kubectl: get job none -o jsonpath='{.status.active}/{.status.succeeded}/{.status.failed} {.status.completedIndexes} {.status.failedIndexes} {.status.conditions[*].type} {.status.conditions[*].reason} {.status.conditions[*].message}'
- apply: |
    apiVersion: batch/v1
    kind: Job
    metadata: {name: idle}
    spec:
      parallelism: 0
      template:
        spec:
          restartPolicy: Never
          containers:
          - {name: main, image: busybox}
- kubectl: get job idle
- kubectl: wait --for=condition=complete job/parts
---
name: job-failures
about: Backoff limits, for the Job and for an index, and the time to live.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: oak}
  status:
    allocatable: {cpu: '4'}
steps:
- apply: |
    apiVersion: batch/v1
    kind: Job
    metadata: {name: once}
    spec:
      backoffLimit: 0
      parallelism: 2
      completions: 2
      completionMode: Indexed
      template:
        spec:
          restartPolicy: Never
          containers:
          - {name: main, image: busybox}
- kubectl: delete pod -l batch.kubernetes.io/job-completion-index=0
- kubectl: get job once -o jsonpath='{.status.active}/{.status.succeeded}/{.status.failed} {.status.completedIndexes} {.status.failedIndexes} {.status.conditions[*].type} {.status.conditions[*].reason} {.status.conditions[*].message}'
- kubectl: delete job once
- apply: |
    apiVersion: batch/v1
    kind: Job
    metadata: {name: each}
    spec:
      completionMode: Indexed
      completions: 2
      parallelism: 2
      backoffLimitPerIndex: 0
      template:
        spec:
          restartPolicy: Never
          containers:
          - name: main
            image: busybox
            command: [sleep, '3']
- kubectl: delete pod -l batch.kubernetes.io/job-completion-index=1
- kubectl: get job each -o jsonpath='{.status.active}/{.status.succeeded}/{.status.failed} {.status.completedIndexes} {.status.failedIndexes} {.status.conditions[*].type} {.status.conditions[*].reason} {.status.conditions[*].message}'
- wait: 3
- kubectl: get job each -o jsonpath='{.status.active}/{.status.succeeded}/{.status.failed} {.status.completedIndexes} {.status.failedIndexes} {.status.conditions[*].type} {.status.conditions[*].reason} {.status.conditions[*].message}'
- apply: |
    apiVersion: batch/v1
    kind: Job
    metadata: {name: brief}
    spec:
      ttlSecondsAfterFinished: 0
      template:
        spec:
          restartPolicy: Never
          containers:
          - name: main
            image: busybox
            command: [sleep, '1']
- wait: 2
- kubectl: get jobs
- apply: |
    apiVersion: batch/v1
    kind: Job
    metadata: {name: moved}
    spec:
      template:
        spec:
          restartPolicy: Never
          containers:
          - {name: main, image: busybox}
- kubectl: drain oak
- kubectl: get job moved -o jsonpath='{.status.active}/{.status.succeeded}/{.status.failed} {.status.completedIndexes} {.status.failedIndexes} {.status.conditions[*].type} {.status.conditions[*].reason} {.status.conditions[*].message}'
- kubectl: uncordon oak
- wait: 13
- kubectl: get job moved -o jsonpath='{.status.active}/{.status.succeeded}/{.status.failed} {.status.completedIndexes} {.status.failedIndexes} {.status.conditions[*].type} {.status.conditions[*].reason} {.status.conditions[*].message}'
---
name: replication-controller-more
about: Refusals, adoption and kubectl.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: oak}
  status:
    allocatable: {cpu: '4'}
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: stray
    labels: {app: old}
  spec:
    containers:
    - {name: main, image: busybox}
steps:
- apply: |
    apiVersion: v1
    kind: ReplicationController
    metadata: {name: a}
    spec:
      template:
        metadata:
          labels: {}
        spec:
          containers:
          - {name: main, image: busybox}
- apply: |
    apiVersion: v1
    kind: ReplicationController
    metadata: {name: b}
    spec:
      selector: {app: x}
      replicas: -1
      template:
        metadata:
          labels: {app: old}
        spec:
          containers:
          - {name: main, image: busybox}
- apply: |
    apiVersion: v1
    kind: ReplicationController
    metadata: {name: c}
    spec:
      selector: {a: b}
- apply: |
    apiVersion: v1
    kind: ReplicationController
    metadata: {name: d}
    spec:
      template:
        metadata:
          labels: {app: old}
        spec:
          containers:
          - {name: main, image: busybox}
          restartPolicy: Never
- apply: |
    apiVersion: v1
    kind: ReplicationController
    metadata: {name: old}
    spec:
      replicas: 2
      template:
        metadata:
          labels: {app: old}
        spec:
          containers:
          - {name: main, image: busybox}
- kubectl: get rc -o wide --show-labels
- kubectl: describe rc old
- kubectl: expose rc old --port=80
- kubectl: get rc old --subresource=scale -o jsonpath={.status.selector}
- kubectl: rollout status rc/old
- kubectl: create pdb old --selector=app=old --max-unavailable=1
- kubectl: get pdb
- kubectl: delete rc old --cascade=orphan
- kubectl: get pods
---
name: autoscaler-bounds
about: An autoscaler keeps its target between its bounds, even without metrics.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: oak}
  status:
    allocatable: {cpu: '4'}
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
        - {name: main, image: busybox}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: big}
  spec:
    replicas: 4
    selector:
      matchLabels: {app: big}
    template:
      metadata:
        labels: {app: big}
      spec:
        containers:
        - {name: main, image: busybox}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: 'off'}
  spec:
    replicas: 0
    selector:
      matchLabels: {app: 'off'}
    template:
      metadata:
        labels: {app: 'off'}
      spec:
        containers:
        - {name: main, image: busybox}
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
        - {name: main, image: busybox}
  ---
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web}
  spec:
    scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
    minReplicas: 3
    maxReplicas: 5
  ---
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: big}
  spec:
    scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: big}
    maxReplicas: 2
  ---
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: 'off'}
  spec:
    scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: 'off'}
    minReplicas: 2
    maxReplicas: 3
steps:
- wait: 18
- apply: |
    apiVersion: autoscaling/v2
    kind: HorizontalPodAutoscaler
    metadata: {name: a}
    spec:
      scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
      minReplicas: 3
      maxReplicas: 2
- apply: |
    apiVersion: autoscaling/v2
    kind: HorizontalPodAutoscaler
    metadata: {name: b}
    spec:
      scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
      minReplicas: 0
- apply: |
    apiVersion: autoscaling/v2
    kind: HorizontalPodAutoscaler
    metadata: {name: c}
    spec:
      scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
      maxReplicas: 2
      metrics:
      - {type: Resource}
      - type: Resource
        resource:
          name: cpu
          target: {type: Utilization}
      - {type: cpu}
- apply: |
    apiVersion: autoscaling/v2
    kind: HorizontalPodAutoscaler
    metadata: {name: d}
    spec: {maxReplicas: 1}
- apply: |
    apiVersion: autoscaling/v1
    kind: HorizontalPodAutoscaler
    metadata: {name: old}
    spec:
      scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: none}
      maxReplicas: 2
      targetCPUUtilizationPercentage: 50
- kubectl: autoscale deployment api --min=1 --max=4 --cpu=60%
- kubectl: autoscale deployment api
- kubectl: autoscale deployment api --min=3 --max=2
- kubectl: get deployments
- kubectl: get hpa off
- kubectl: describe hpa web
---
name: service-accounts-more
about: A workload waits for its account, and the default account comes back.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: oak}
  status:
    allocatable: {cpu: '4'}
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
          - {name: main, image: busybox}
          serviceAccountName: web
- kubectl: get deployment web
- kubectl: create sa web
- kubectl: scale deployment web --replicas=2
- kubectl: create sa web
- kubectl: describe sa web
- kubectl: delete sa default
- kubectl: get sa -A
- kubectl: delete sa web
- kubectl: set serviceaccount deployment web default
- kubectl: get deployment web
- apply: |
    apiVersion: v1
    kind: ServiceAccount
    metadata: {name: Bad_Name}
---
name: export-restricted-chart
about: A chart's kind of Deployment in a restricted namespace is replaced, rolled and rolled back.
as_export: true
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: elm
    labels: {disk: hdd}
  status:
    allocatable: {cpu: '2'}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: oak
    labels: {disk: ssd}
  status:
    allocatable: {cpu: '4'}
  ---
  apiVersion: v1
  kind: Namespace
  metadata:
    name: shop
    labels: {pod-security.kubernetes.io/enforce: restricted}
  ---
  apiVersion: v1
  kind: ServiceAccount
  metadata: {name: app, namespace: shop}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: app, namespace: shop}
  spec:
    replicas: 2
    selector:
      matchLabels: {app: app}
    template:
      metadata:
        labels: {app: app}
      spec:
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: 100m}
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop: [ALL]
            runAsNonRoot: true
            seccompProfile: {type: RuntimeDefault}
          env:
          - {name: A, value: b}
          volumeMounts:
          - {name: tmp, mountPath: /tmp}
          - {name: conf, mountPath: /etc/a}
        serviceAccountName: app
        nodeSelector: {disk: ssd}
        volumes:
        - name: tmp
          emptyDir: {}
        - name: conf
          configMap: {name: conf}
steps:
- kubectl: drain oak
- kubectl: drain oak --delete-emptydir-data
- kubectl: uncordon oak
- kubectl: set image deployment/app main=nginx -n shop
- kubectl: get rs -n shop
- kubectl: rollout undo deployment/app -n shop
- kubectl: rollout history deployment/app -n shop
- kubectl: run p --image=nginx -n shop
- kubectl: delete deployment app -n shop
---
name: export-sets-and-jobs
about: A DaemonSet, a StatefulSet and Jobs go on from where they were.
as_export: true
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: elm
    labels: {disk: hdd}
  status:
    allocatable: {cpu: '2'}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: oak
    labels: {disk: ssd}
  status:
    allocatable: {cpu: '4'}
  ---
  apiVersion: node.k8s.io/v1
  kind: RuntimeClass
  metadata: {name: box}
  handler: box
  overhead:
    podFixed: {cpu: 500m}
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
        - {name: main, image: busybox}
        volumes:
        - name: logs
          hostPath: {path: /var/log}
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db}
  spec:
    replicas: 2
    serviceName: db
    selector:
      matchLabels: {app: db}
    template:
      metadata:
        labels: {app: db}
      spec:
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: '1'}
        nodeSelector: {disk: ssd}
        runtimeClassName: box
  ---
  apiVersion: batch/v1
  kind: Job
  metadata: {name: parts}
  spec:
    completionMode: Indexed
    completions: 3
    parallelism: 2
    template:
      spec:
        restartPolicy: Never
        containers:
        - name: main
          image: busybox
          command: [sleep, '4']
        nodeSelector: {disk: hdd}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: typo}
  spec:
    selector:
      matchLabels: {app: typo}
    template:
      metadata:
        labels: {app: typo}
      spec:
        containers:
        - {name: main, image: busybox}
        nodeSelector: {disk: sdd}
steps:
- kubectl: get ds,sts,deploy -o wide
- kubectl: scale sts db --replicas=3
- kubectl: scale sts db --replicas=2
- wait: 4
- kubectl: get job parts -o jsonpath='{.status.active}/{.status.succeeded}/{.status.failed} {.status.completedIndexes} {.status.failedIndexes} {.status.conditions[*].type} {.status.conditions[*].reason} {.status.conditions[*].message}'
- wait: 4
- kubectl: get job parts -o jsonpath='{.status.active}/{.status.succeeded}/{.status.failed} {.status.completedIndexes} {.status.failedIndexes} {.status.conditions[*].type} {.status.conditions[*].reason} {.status.conditions[*].message}'
- apply: |
    apiVersion: v1
    kind: Node
    metadata: {name: ash}
    status:
      allocatable: {cpu: '4'}
- kubectl: set image ds/agent main=nginx
- kubectl: rollout status ds/agent
- kubectl: rollout history ds/agent
- kubectl: rollout restart sts/db
- kubectl: rollout status sts/db
- kubectl: patch deployment typo -p '{"spec":{"template":{"spec":{"nodeSelector":{"disk":"hdd"}}}}}'
- kubectl: delete job parts
- kubectl: delete ds agent
---
name: export-rollout-half-done
about: The new version differs only in its environment, and its first pod has no room.
as_export: true
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: oak}
  status:
    allocatable: {cpu: '4'}
  ---
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-first
    labels: {app: web}
  spec:
    replicas: 2
    selector:
      matchLabels: {app: web, pod-template-hash: first}
    template:
      metadata:
        labels: {app: web, pod-template-hash: first}
      spec:
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: 1500m}
          env:
          - {name: V, value: '1'}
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
        - name: main
          image: busybox
          resources:
            requests: {cpu: 1500m}
          env:
          - {name: V, value: '2'}
steps:
- kubectl: get deployment web
- kubectl: get rs
- apply: |
    apiVersion: v1
    kind: Node
    metadata: {name: elm}
    status:
      allocatable: {cpu: '2'}
- kubectl: get rs
- kubectl: rollout undo deployment/web
- kubectl: get rs
---
name: job-and-policies
about: A Job beside a quota, and pods that outlive their Job.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: elm}
  status:
    allocatable: {cpu: '2'}
  ---
  apiVersion: v1
  kind: Node
  metadata: {name: oak}
  status:
    allocatable: {cpu: '4'}
steps:
- apply: |
    apiVersion: batch/v1
    kind: Job
    metadata: {name: calm}
    spec:
      backoffLimit: 0
      podFailurePolicy:
        rules:
        - action: Ignore
          onPodConditions:
          - {type: DisruptionTarget}
      podReplacementPolicy: Failed
      suspend: true
      template:
        spec:
          restartPolicy: Never
          containers:
          - name: main
            image: busybox
            resources:
              requests: {cpu: '1'}
- kubectl: get job calm -o jsonpath='{.status.active}/{.status.succeeded}/{.status.failed} {.status.completedIndexes} {.status.failedIndexes} {.status.conditions[*].type} {.status.conditions[*].reason} {.status.conditions[*].message}'
- kubectl: describe job calm
- kubectl: patch job calm --type=merge -p '{"spec":{"suspend":false}}'
- kubectl: get job calm -o jsonpath='{.status.active}/{.status.succeeded}/{.status.failed} {.status.completedIndexes} {.status.failedIndexes} {.status.conditions[*].type} {.status.conditions[*].reason} {.status.conditions[*].message}'
- kubectl: create quota jobs --hard=count/jobs.batch=2,pods=2
- kubectl: create job two --image=busybox -- sleep 1
- kubectl: create job three --image=busybox
- wait: 2
- kubectl: get quota
- kubectl: label pod -l job-name=two kept=yes
- kubectl: delete job two --cascade=orphan
- kubectl: get pods
- kubectl: get pods --field-selector=status.phase=Succeeded
- kubectl: get jobs --show-labels -o name
---
name: chart-output
about: What a typical chart renders, in its order.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: oak}
  status:
    allocatable: {cpu: '4'}
steps:
- &id001
  apply: |
    apiVersion: v1
    kind: ServiceAccount
    metadata:
      name: shop
      labels: {helm.sh/chart: shop-0.1.0, app.kubernetes.io/managed-by: Helm}
    automountServiceAccountToken: true
    ---
    apiVersion: v1
    kind: Service
    metadata:
      name: shop
      labels: {helm.sh/chart: shop-0.1.0, app.kubernetes.io/managed-by: Helm}
    spec:
      ports:
      - {port: 80, targetPort: http}
      selector: {app: shop}
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: shop
      labels: {helm.sh/chart: shop-0.1.0, app.kubernetes.io/managed-by: Helm}
    spec:
      selector:
        matchLabels: {app: shop}
      template:
        metadata:
          labels: {app: shop}
        spec:
          containers:
          - name: main
            image: nginx:1.27
            ports:
            - {name: http, containerPort: 80, protocol: TCP}
            securityContext: {}
            resources: {}
            livenessProbe:
              httpGet: {path: /, port: http}
          serviceAccountName: shop
          securityContext: {}
    ---
    apiVersion: autoscaling/v2
    kind: HorizontalPodAutoscaler
    metadata: {name: shop}
    spec:
      scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: shop}
      minReplicas: 1
      maxReplicas: 100
      metrics:
      - type: Resource
        resource:
          name: cpu
          target: {type: Utilization, averageUtilization: 80}
    ---
    apiVersion: batch/v1
    kind: CronJob
    metadata: {name: report}
    spec:
      schedule: 0 4 1 1 *
      jobTemplate:
        spec:
          template:
            spec:
              restartPolicy: Never
              containers:
              - name: main
                image: busybox
                command: [sleep, '2']
    ---
    apiVersion: batch/v1
    kind: Job
    metadata:
      name: migrate
      labels: {helm.sh/chart: shop-0.1.0, app.kubernetes.io/managed-by: Helm}
      annotations: {helm.sh/hook: pre-install}
    spec:
      template:
        metadata:
          name: migrate
          labels: {helm.sh/chart: shop-0.1.0, app.kubernetes.io/managed-by: Helm}
        spec:
          restartPolicy: OnFailure
          serviceAccountName: shop
          containers:
          - name: main
            image: busybox
            args: ['2']
            command: [sleep]
- kubectl: get sa,job,cj
- kubectl: wait --for=jsonpath={.status.active}=1 job/migrate
- wait: 2
- kubectl: get pods
- kubectl: get job migrate -o jsonpath={.metadata.labels}
- *id001
