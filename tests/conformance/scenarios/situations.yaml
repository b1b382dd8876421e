name: situation-find-the-pending-pod
about: The one-liners that people use to find what is Pending and why.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a, disk: ssd}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b, disk: hdd}
  status:
    allocatable: {cpu: '6', memory: 12Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-c
    labels: {topology.kubernetes.io/zone: c}
  status:
    allocatable: {cpu: '9', memory: 18Gi}
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: web
    labels: {app: web, tier: front}
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests: {cpu: 500m}
    nodeName: node-a
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: db
    labels: {app: db, tier: back}
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests: {cpu: '1'}
    nodeName: node-b
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: big
    labels: {app: big}
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests: {cpu: '20'}
steps:
- kubectl: get pods -A --field-selector=status.phase!=Running,status.phase!=Succeeded
- kubectl: get pods --field-selector spec.nodeName= -o name
- kubectl: get pod big -o jsonpath='{.status.conditions[?(@.type=="PodScheduled")].reason}'
- kubectl: get pods -o jsonpath='{.items[?(@.status.phase=="Pending")].metadata.name}'
- kubectl: get pods -o go-template='{{range .items}}{{if not .spec.nodeName}}{{.metadata.name}}{{"\n"}}{{end}}{{end}}'
- kubectl: get pods -o custom-columns='NAME:.metadata.name,CPU:.spec.containers[*].resources.requests.cpu,QOS:.status.qosClass,NOMINATED:.status.nominatedNodeName'
- kubectl: get pods --field-selector status.qosClass=Burstable
- kubectl: get pods -o wide --sort-by=.spec.nodeName --no-headers
- kubectl: get pod big web missing --ignore-not-found
- kubectl: get pod big -o jsonpath='{.spec.tolerations}'
- kubectl: get all
- kubectl: get pods -A web
---
name: situation-survey-the-nodes
about: Tables and templates of the nodes' labels, taints and sizes.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a, disk: ssd}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b, disk: hdd}
  status:
    allocatable: {cpu: '6', memory: 12Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-c
    labels: {topology.kubernetes.io/zone: c}
  status:
    allocatable: {cpu: '9', memory: 18Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: control
    labels: {node-role.kubernetes.io/control-plane: '', node-role.kubernetes.io/etcd: 'true'}
  spec:
    taints:
    - {key: node-role.kubernetes.io/control-plane, effect: NoSchedule}
  status:
    allocatable: {cpu: '2', memory: 4Gi}
steps:
- kubectl: get nodes -L topology.kubernetes.io/zone,disk -L kubernetes.io/arch
- kubectl: get nodes -o custom-columns=NAME:.metadata.name,TAINTS:.spec.taints
- kubectl: get nodes -l '!node-role.kubernetes.io/control-plane' -o name
- kubectl: get nodes -o go-template='{{range .items}}{{printf "%-12s %s\n" .metadata.name (index .metadata.labels "kubernetes.io/os")}}{{end}}'
- kubectl: get node control -o go-template='{{range $k, $v := .metadata.labels}}{{$k}}={{$v}}{{"\n"}}{{end}}'
- kubectl: get nodes -o jsonpath="{range .items[*]}{.metadata.name}{' '}{.metadata.labels['topology\.kubernetes\.io/zone']}{'\n'}{end}"
- kubectl: get nodes -o jsonpath='{.items[-1:].status.allocatable}'
- kubectl: get nodes -o jsonpath='{.items[*]["metadata.name"]}'
- kubectl: get nodes --field-selector spec.unschedulable=false --no-headers
- kubectl: get nodes -o jsonpath='{..taints[*].effect}'
- kubectl: get nodes -l disk=ssd node-a
- kubectl: get nodes -o go-template='{{len .items}} {{range $i, $n := .items}}{{if gt $i 0}},{{end}}{{$n.metadata.name}}{{end}}'
---
name: situation-relabel-a-pool
about: Labels and annotations in bulk, with previews.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a, disk: ssd}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b, disk: hdd}
  status:
    allocatable: {cpu: '6', memory: 12Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-c
    labels: {topology.kubernetes.io/zone: c}
  status:
    allocatable: {cpu: '9', memory: 18Gi}
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: web
    labels: {app: web, tier: front}
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests: {cpu: 500m}
    nodeName: node-a
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: db
    labels: {app: db, tier: back}
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests: {cpu: '1'}
    nodeName: node-b
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: big
    labels: {app: big}
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests: {cpu: '20'}
steps:
- kubectl: label nodes --all pool=general --dry-run=client
- kubectl: label nodes node-a node-b pool=fast --dry-run=server
- kubectl: label node/node-a node/node-c node-role.kubernetes.io/worker=
- kubectl: label nodes --all disk=ssd
- kubectl: label node node-a --list
- kubectl: label pods --field-selector spec.nodeName=node-a moved=no
- kubectl: label node node-c pool="two words"
- kubectl: label node node-b missing-
- kubectl: annotate pods -l tier cluster-autoscaler.kubernetes.io/safe-to-evict=false
- kubectl: annotate pod web note='a=b, c' note2- -o name
- kubectl: label pods -A -l app=db checked=yes
- kubectl: get nodes
---
name: situation-retaint-a-pool
about: Taints in bulk, with previews and repeats.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a, disk: ssd}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b, disk: hdd}
  status:
    allocatable: {cpu: '6', memory: 12Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-c
    labels: {topology.kubernetes.io/zone: c}
  status:
    allocatable: {cpu: '9', memory: 18Gi}
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: web
    labels: {app: web, tier: front}
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests: {cpu: 500m}
    nodeName: node-a
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: db
    labels: {app: db, tier: back}
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests: {cpu: '1'}
    nodeName: node-b
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: big
    labels: {app: big}
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests: {cpu: '20'}
steps:
- kubectl: taint nodes --all maintenance=soon:PreferNoSchedule --dry-run=client
- kubectl: taint nodes node-a node-b gpu=true:NoSchedule gpu=true:PreferNoSchedule
- kubectl: taint node node-a gpu=false:NoSchedule
- kubectl: taint node node-a gpu=other:NoSchedule-
- kubectl: taint nodes --all gpu-
- kubectl: taint node/node-c a=b:NoSchedule a=c:NoSchedule
- kubectl: taint node node-c a=b:noschedule
- kubectl: taint node node-c a=b:NoSchedule a-
- kubectl: taint node node-b db=out:NoExecute --dry-run=server
- kubectl: taint no node-b db=out:NoExecute -o name
---
name: situation-maintenance-window
about: Cordon and drain by selector, with previews and bare pods.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a, disk: ssd}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b, disk: hdd}
  status:
    allocatable: {cpu: '6', memory: 12Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-c
    labels: {topology.kubernetes.io/zone: c}
  status:
    allocatable: {cpu: '9', memory: 18Gi}
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: web
    labels: {app: web, tier: front}
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests: {cpu: 500m}
    nodeName: node-a
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: db
    labels: {app: db, tier: back}
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests: {cpu: '1'}
    nodeName: node-b
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: big
    labels: {app: big}
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests: {cpu: '20'}
steps:
- kubectl: cordon -l disk --dry-run=client
- kubectl: cordon node-a node-b
- kubectl: cordon node/node-a
- kubectl: get nodes --field-selector spec.unschedulable=true
- kubectl: drain node-a --dry-run=client --force
- kubectl: drain node-a --pod-selector=app=db
- kubectl: drain -l disk=hdd --force --grace-period=0 --disable-eviction
- kubectl: uncordon -l disk
- kubectl: uncordon node-c nowhere
---
name: situation-run-variations
about: kubectl run as cheat sheets use it.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a, disk: ssd}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b, disk: hdd}
  status:
    allocatable: {cpu: '6', memory: 12Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-c
    labels: {topology.kubernetes.io/zone: c}
  status:
    allocatable: {cpu: '9', memory: 18Gi}
steps:
- kubectl: run one --image=busybox --restart=Never --labels=app=x,env=dev --env=A=1 --port=80 -- sleep 3600
- kubectl: get pod one -o jsonpath='{.spec.containers[0].args} {.spec.containers[0].ports} {.spec.restartPolicy} {.metadata.labels}'
- kubectl: run two --image=nginx --overrides='{"spec":{"nodeSelector":{"disk":"hdd"}}}'
- kubectl: run three --image=nginx --overrides='{"apiVersion":"v1","spec":{"nodeName":"node-a"}}' -o name
- kubectl: run one --image=nginx
- kubectl: run Four --image=nginx
- kubectl: run five --image=nginx --requests=cpu=1
- kubectl: run six --image=nginx --port=80 --expose
- kubectl: run seven --image=nginx -n nowhere
- kubectl: run eight --image=nginx --dry-run=server -o jsonpath='{.spec.priority} {.spec.schedulerName}'
---
name: situation-create-variations
about: Objects made without a manifest.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a, disk: ssd}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b, disk: hdd}
  status:
    allocatable: {cpu: '6', memory: 12Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-c
    labels: {topology.kubernetes.io/zone: c}
  status:
    allocatable: {cpu: '9', memory: 18Gi}
steps:
- kubectl: create priorityclass high --value=1000 --description="for the shop" --preemption-policy=Never
- kubectl: create pc huge --value=2000000000
- kubectl: create pc system-mine --value=5
- kubectl: create quota team --hard=pods=2,requests.cpu=1,limits.memory=1Gi --scopes=NotBestEffort
- kubectl: create pdb web --selector=app=web --min-available=50%
- kubectl: create pdb both --selector=app=web --min-available=1 --max-unavailable=1
- kubectl: create deploy multi --image=nginx:1.27 --image=registry.example.com/team/log_agent:2 --port=80 -r 0
- kubectl: create service nodeport web --tcp=80:8080 --node-port=30080
- kubectl: create configmap settings --from-literal=a=1
- kubectl: get pc,quota,pdb
- kubectl: get deploy -o wide
---
name: situation-patch-variations
about: Patches that people copy from answers.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a, disk: ssd}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b, disk: hdd}
  status:
    allocatable: {cpu: '6', memory: 12Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-c
    labels: {topology.kubernetes.io/zone: c}
  status:
    allocatable: {cpu: '9', memory: 18Gi}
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
        - name: main
          image: nginx:1.27
          resources:
            requests: {cpu: 100m}
        tolerations:
        - {key: a, operator: Exists}
        nodeSelector: {disk: ssd}
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: solo
    labels: {app: solo}
  spec:
    containers:
    - {name: main, image: 'nginx:1.27'}
    nodeName: node-a
steps:
- kubectl: patch deploy web --type=json -p='[{"op":"add","path":"/spec/template/spec/tolerations/-","value":{"key":"b","operator":"Exists"}}]'
- kubectl: patch deploy web -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"c","operator":"Exists"}],"nodeSelector":null}}}}'
- kubectl: get deploy web -o jsonpath='{.spec.template.spec.tolerations}{.spec.template.spec.nodeSelector} {.metadata.generation}'
- kubectl: patch deploy web -p '{"spec":{"strategy":{"type":"Recreate"}}}'
- kubectl: patch deploy web -p '{"spec":{"strategy":{"$retainKeys":["type"],"type":"Recreate"}}}'
- kubectl: patch deploy web --type json -p '[{"op":"remove","path":"/spec/template/spec/affinity"}]'
- kubectl: patch deploy web -p '{"spec":{"nodeSelector":{"disk":"ssd"}}}'
- kubectl: patch deploy web --subresource=scale --type=merge -p '{"spec":{"replicas":1}}'
- kubectl: patch node node-b --type=json -p '[{"op":"add","path":"/metadata/labels/example.com~1rack","value":"r1"}]'
- kubectl: patch node node-c --subresource=status --type=json -p '[{"op":"add","path":"/status/capacity/example.com~1dongle","value":"4"}]'
- kubectl: patch pod solo -p '{"spec":{"nodeName":"node-b"}}'
- kubectl: 'patch node node-a -p ''spec: {unschedulable: true}'''
---
name: situation-set-and-scale
about: set and scale with their less common flags.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a, disk: ssd}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b, disk: hdd}
  status:
    allocatable: {cpu: '6', memory: 12Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-c
    labels: {topology.kubernetes.io/zone: c}
  status:
    allocatable: {cpu: '9', memory: 18Gi}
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
        - name: main
          image: nginx:1.27
          resources:
            requests: {cpu: 100m}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: api}
  spec:
    replicas: 0
    selector:
      matchLabels: {app: api}
    template:
      metadata:
        labels: {app: api}
      spec:
        containers:
        - {name: main, image: 'nginx:1.27'}
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db}
  spec:
    replicas: 0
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
        nodeSelector: {a: b}
steps:
- kubectl: set resources deploy web -c main --limits=cpu=50m
- kubectl: set resources deploy --all --requests=cpu=200m,memory=64Mi
- kubectl: set image deploy/web '*=nginx:1.28'
- kubectl: set image deploy/web wrong=nginx:1.28
- kubectl: set image deploy,sts --all main=nginx:1.29 --dry-run=client
- kubectl: set env deploy/web MODE=fast
- kubectl: set env deploy/web --list
- kubectl: scale deploy/web sts/db --replicas=1 --dry-run=server
- kubectl: scale deploy web --current-replicas=3 --replicas=5
- kubectl: scale ds agent --replicas=0
- kubectl: scale deploy web --replicas=-1
- kubectl: rollout history deploy/web
---
name: situation-rollout-bookkeeping
about: Revisions, causes and undo on workloads without pods.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a, disk: ssd}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b, disk: hdd}
  status:
    allocatable: {cpu: '6', memory: 12Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-c
    labels: {topology.kubernetes.io/zone: c}
  status:
    allocatable: {cpu: '9', memory: 18Gi}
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
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db}
  spec:
    replicas: 0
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
        nodeSelector: {a: b}
steps:
- kubectl: rollout undo deploy/web
- kubectl: annotate deploy web kubernetes.io/change-cause="first release"
- kubectl: set image deploy/web main=nginx:1.28
- kubectl: rollout undo deploy/web --to-revision=7
- kubectl: rollout undo deploy/web --to-revision=1
- kubectl: rollout undo deploy/web --to-revision=3
- kubectl: rollout history deploy web
- kubectl: rollout pause sts/db
- kubectl: rollout pause deploy/web
- kubectl: rollout restart deploy/web
- kubectl: rollout restart sts,ds
- kubectl: rollout status ds/agent
- kubectl: rollout status sts/db --timeout=1s
---
name: situation-delete-variations
about: Ways to delete, across namespaces.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a, disk: ssd}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b, disk: hdd}
  status:
    allocatable: {cpu: '6', memory: 12Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-c
    labels: {topology.kubernetes.io/zone: c}
  status:
    allocatable: {cpu: '9', memory: 18Gi}
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: web
    labels: {app: web, tier: front}
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests: {cpu: 500m}
    nodeName: node-a
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: db
    labels: {app: db, tier: back}
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests: {cpu: '1'}
    nodeName: node-b
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: big
    labels: {app: big}
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests: {cpu: '20'}
  ---
  apiVersion: v1
  kind: Namespace
  metadata: {name: shop}
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: cart
    namespace: shop
    labels: {app: cart}
  spec:
    containers:
    - {name: main, image: 'nginx:1.27'}
    nodeName: node-c
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: high}
  value: 5
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: web}
  spec:
    ports:
    - {port: 80}
steps:
- kubectl: delete pods
- kubectl: delete pods -l app=none
- kubectl: delete pod web nothing --dry-run=client
- kubectl: delete pods --field-selector=status.phase=Pending -A
- kubectl: delete pod cart
- kubectl: delete pod cart -n shop --grace-period=0 --force
- kubectl: delete pod,svc web --wait=false
- kubectl: delete pc high -n shop -o name
- kubectl: delete pc system-node-critical
- kubectl: delete ns default
- kubectl: delete pod db --now --ignore-not-found
---
name: situation-wait-and-expose
about: Waiting for conditions, and Services for existing workloads.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a, disk: ssd}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b, disk: hdd}
  status:
    allocatable: {cpu: '6', memory: 12Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-c
    labels: {topology.kubernetes.io/zone: c}
  status:
    allocatable: {cpu: '9', memory: 18Gi}
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: web
    labels: {app: web, tier: front}
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests: {cpu: 500m}
    nodeName: node-a
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: db
    labels: {app: db, tier: back}
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests: {cpu: '1'}
    nodeName: node-b
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: big
    labels: {app: big}
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests: {cpu: '20'}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: api}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: api}
    template:
      metadata:
        labels: {app: api}
      spec:
        containers:
        - name: main
          image: nginx:1.27
          resources:
            requests: {cpu: '1'}
          ports:
          - {containerPort: 8080}
steps:
- kubectl: wait --for=condition=Ready pod/web --timeout=1s
- kubectl: wait --for=condition=PodScheduled=false pod/big --timeout=1s
- kubectl: wait --for=condition=Ready pod/big --timeout=1s
- kubectl: wait --for=jsonpath='{.status.phase}'=Running pod -l tier
- kubectl: wait --for=condition=available deploy --all
- kubectl: wait --for=delete pod/gone
- kubectl: expose deploy api --name=api-in --port=80 --target-port=8080
- kubectl: expose pod web
- kubectl: get svc api-in -o wide
- kubectl: get deploy,rs -o wide --show-labels
---
name: situation-chart-output
about: A rendered chart, full of empty values, is applied twice.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a, disk: ssd}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b, disk: hdd}
  status:
    allocatable: {cpu: '6', memory: 12Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-c
    labels: {topology.kubernetes.io/zone: c}
  status:
    allocatable: {cpu: '9', memory: 18Gi}
steps:
- apply: "# Source: shop/templates/service.yaml\napiVersion: v1\nkind: Service\nmetadata:\n  name: demo-shop\n  labels:\n    helm.sh/chart: shop-0.3.1\n    app.kubernetes.io/version: \"1.16.0\"\n  annotations:\nspec:\n  type: ClusterIP\n  sessionAffinity: None\n  ports:\n    - port: 80\n      targetPort: http\n      nodePort: null\n      name: http\n  selector:\n    app.kubernetes.io/name: shop\n---\n# Source: shop/templates/ingress.yaml\n---\n# Source: shop/templates/deployment.yaml\napiVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: demo-shop\n  namespace: \"default\"\n  creationTimestamp: null\nspec:\n  replicas: 2\n  revisionHistoryLimit:\n  strategy:\n    rollingUpdate: {}\n    type: RollingUpdate\n  selector:\n    matchLabels:\n      app.kubernetes.io/name: shop\n  template:\n    metadata:\n      annotations:\n        checksum/config: 01ba4719c80b6fe911b091a7c05124b6\n      labels:\n        app.kubernetes.io/name: shop\n    spec:\n      \n      priorityClassName: \"\"\n    \
    \  schedulerName: \"\"\n      securityContext:\n        {}\n      imagePullSecrets: []\n      affinity:\n        podAffinity:\n          \n        podAntiAffinity:\n          preferredDuringSchedulingIgnoredDuringExecution:\n            - podAffinityTerm:\n                labelSelector:\n                  matchLabels:\n                    app.kubernetes.io/name: shop\n                namespaces:\n                  - \"default\"\n                topologyKey: kubernetes.io/hostname\n              weight: 1\n        nodeAffinity:\n          \n      nodeSelector:\n        {}\n      tolerations:\n        []\n      topologySpreadConstraints: []\n      initContainers:\n      containers:\n        - name: shop\n          image: \"nginx:1.16.0\"\n          env:\n            - name: EMPTY\n              value:\n            - name: CPU\n              valueFrom:\n                resourceFieldRef: {resource: limits.cpu, divisor: 1}\n          envFrom:\n          ports:\n            - {name: http,\
    \ containerPort: 80}\n          readinessProbe:\n            httpGet: {path: /, port: http}\n          resources:\n            limits: {}\n            requests:\n              cpu: 0.25\n              memory: 1.5Gi\nstatus: {}\n"
- apply: "# Source: shop/templates/service.yaml\napiVersion: v1\nkind: Service\nmetadata:\n  name: demo-shop\n  labels:\n    helm.sh/chart: shop-0.3.1\n    app.kubernetes.io/version: \"1.16.0\"\n  annotations:\nspec:\n  type: ClusterIP\n  sessionAffinity: None\n  ports:\n    - port: 80\n      targetPort: http\n      nodePort: null\n      name: http\n  selector:\n    app.kubernetes.io/name: shop\n---\n# Source: shop/templates/ingress.yaml\n---\n# Source: shop/templates/deployment.yaml\napiVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: demo-shop\n  namespace: \"default\"\n  creationTimestamp: null\nspec:\n  replicas: 2\n  revisionHistoryLimit:\n  strategy:\n    rollingUpdate: {}\n    type: RollingUpdate\n  selector:\n    matchLabels:\n      app.kubernetes.io/name: shop\n  template:\n    metadata:\n      annotations:\n        checksum/config: 01ba4719c80b6fe911b091a7c05124b6\n      labels:\n        app.kubernetes.io/name: shop\n    spec:\n      \n      priorityClassName: \"\"\n    \
    \  schedulerName: \"\"\n      securityContext:\n        {}\n      imagePullSecrets: []\n      affinity:\n        podAffinity:\n          \n        podAntiAffinity:\n          preferredDuringSchedulingIgnoredDuringExecution:\n            - podAffinityTerm:\n                labelSelector:\n                  matchLabels:\n                    app.kubernetes.io/name: shop\n                namespaces:\n                  - \"default\"\n                topologyKey: kubernetes.io/hostname\n              weight: 1\n        nodeAffinity:\n          \n      nodeSelector:\n        {}\n      tolerations:\n        []\n      topologySpreadConstraints: []\n      initContainers:\n      containers:\n        - name: shop\n          image: \"nginx:1.16.0\"\n          env:\n            - name: EMPTY\n              value:\n            - name: CPU\n              valueFrom:\n                resourceFieldRef: {resource: limits.cpu, divisor: 1}\n          envFrom:\n          ports:\n            - {name: http,\
    \ containerPort: 80}\n          readinessProbe:\n            httpGet: {path: /, port: http}\n          resources:\n            limits: {}\n            requests:\n              cpu: 0.25\n              memory: 1.5Gi\nstatus: {}\n"
- kubectl: get deploy demo-shop -o jsonpath='{.metadata.generation} {.spec.template.spec.affinity} {.spec.template.spec.containers[0].resources} {.spec.strategy}'
---
name: situation-chart-empty-values
about: Values that a chart left empty.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a, disk: ssd}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b, disk: hdd}
  status:
    allocatable: {cpu: '6', memory: 12Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-c
    labels: {topology.kubernetes.io/zone: c}
  status:
    allocatable: {cpu: '9', memory: 18Gi}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: a
    spec:
      containers:
      - name: main
        image: nginx
      nodeSelector:
        disk:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: b
    spec:
      containers:
      - name: main
        image: nginx
      tolerations:
      -
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: c
    spec:
      containers:
      - name: main
        image: nginx
        resources:
          requests:
            cpu:
            memory: 1Gi
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: d
    spec:
      containers:
      - name: main
        image: nginx
        resources:
          limits:
            cpu: ""
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: e
    spec:
      containers:
      - name: main
        image: nginx
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution: {}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: f
    spec:
      containers:
      - name: main
        image: nginx
      tolerations: {}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: g
    spec:
      containers:
      - name: main
        image: nginx
      nodeSelector: []
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: h
    spec:
      containers:
      - name: main
        image: nginx
      tolerations:
      - key: ""
        operator: Exists
        effect: ""
        value: ""
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: i
    spec:
      containers:
      - name: main
        image: nginx
        ports:
        - containerPort: 80
          hostPort: 0
          protocol: ""
      runtimeClassName: ""
- kubectl: get pods -o custom-columns=NAME:.metadata.name,SELECTOR:.spec.nodeSelector,REQUESTS:.spec.containers[0].resources.requests,QOS:.status.qosClass
---
name: situation-blog-anchors
about: Anchors, merge keys and odd quantities in a hand-written file.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a, disk: ssd}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b, disk: hdd}
  status:
    allocatable: {cpu: '6', memory: 12Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-c
    labels: {topology.kubernetes.io/zone: c}
  status:
    allocatable: {cpu: '9', memory: 18Gi}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: merged
      labels: &labels {app: merged}
      annotations: *labels
    spec:
      containers:
      - &base
        name: one
        image: nginx
        resources:
          requests: &size {cpu: .5, memory: 129e6}
          limits: *size
      - <<: *base
        name: two
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: tiny
      labels: {app: tiny}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: '0.0001', memory: 0.1Gi}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: padded
      labels: {app: padded}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: 1000m, memory: 1024Mi, ephemeral-storage: 0}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: half-gpu
      labels: {app: half-gpu}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          limits: {nvidia.com/gpu: 500m}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: gpu-request
      labels: {app: gpu-request}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {nvidia.com/gpu: 1}
- kubectl: get pods -o custom-columns=NAME:.metadata.name,REQUESTS:.spec.containers[*].resources.requests,QOS:.status.qosClass
---
name: situation-old-tutorial
about: Versions, annotations and labels from an old tutorial.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a, disk: ssd}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b, disk: hdd}
  status:
    allocatable: {cpu: '6', memory: 12Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-c
    labels: {topology.kubernetes.io/zone: c}
  status:
    allocatable: {cpu: '9', memory: 18Gi}
steps:
- apply: |
    apiVersion: extensions/v1beta1
    kind: Deployment
    metadata: {name: old}
    spec:
      replicas: 1
      selector:
        matchLabels: {app: old}
      template:
        metadata:
          labels: {app: old}
        spec:
          containers:
          - {name: main, image: 'nginx:1.27'}
- apply: |
    apiVersion: policy/v1beta1
    kind: PodDisruptionBudget
    metadata: {name: web}
    spec:
      minAvailable: 1
      selector:
        matchLabels: {app: web}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: beta
      labels: {app: beta}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: '1'}
      nodeSelector: {beta.kubernetes.io/os: linux, failure-domain.beta.kubernetes.io/zone: a}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: critical
      labels: {app: critical}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: '1'}
      priority: 1000
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: system
      labels: {app: system}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: '1'}
      priorityClassName: system-cluster-critical
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: gt
      labels: {app: gt}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: '1'}
      tolerations:
      - {key: level, operator: Gt, value: '5'}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: later
      labels: {app: later}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: '1'}
      affinity:
        nodeAffinity:
          requiredDuringSchedulingRequiredDuringExecution:
            nodeSelectorTerms: []
---
name: situation-saved-from-a-cluster
about: Manifests saved from another cluster, with their status.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a, disk: ssd}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b, disk: hdd}
  status:
    allocatable: {cpu: '6', memory: 12Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-c
    labels: {topology.kubernetes.io/zone: c}
  status:
    allocatable: {cpu: '9', memory: 18Gi}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: saved
      labels: {app: saved}
      uid: 0b6f2d7c-1111-4222-8333-444455556666
      creationTimestamp: '2024-03-01T10:00:00Z'
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: '1'}
      nodeName: node-b
      priority: 0
      preemptionPolicy: PreemptLowerPriority
      serviceAccount: default
      enableServiceLinks: true
    status: {phase: Failed, qosClass: Guaranteed}
- kubectl: get pod saved -o jsonpath='{.status.phase} {.status.qosClass}'
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {generateName: job-}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: '1'}
- apply: |
    apiVersion: v1
    kind: List
    items:
    - apiVersion: scheduling.k8s.io/v1
      kind: PriorityClass
      metadata: {name: later}
      value: 7
    - apiVersion: v1
      kind: Pod
      metadata:
        name: listed
        labels: {app: listed}
      spec:
        containers:
        - name: main
          image: nginx:1.27
          resources:
            requests: {cpu: '1'}
- apply: |
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: later}
    value: 8
---
name: situation-budget-picks-the-other-node
about: A budget sends preemption to more important victims.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b}
  status:
    allocatable: {cpu: '5', memory: 10Gi}
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: low}
  value: -10
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: mid}
  value: 100
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: high}
  value: 1000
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
        - name: main
          image: nginx:1.27
          resources:
            requests: {cpu: '2'}
        priorityClassName: low
        nodeSelector: {topology.kubernetes.io/zone: a}
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: api
    labels: {app: api}
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests: {cpu: '4'}
    priorityClassName: mid
    nodeName: node-b
  ---
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: db}
  spec:
    maxUnavailable: 0
    selector:
      matchLabels: {app: db}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: urgent
      labels: {app: urgent}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: '3'}
      priorityClassName: high
- kubectl: get pdb
---
name: situation-budget-half-spent
about: A budget allows one victim of the two that are needed.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b}
  status:
    allocatable: {cpu: '5', memory: 10Gi}
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: low}
  value: -10
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: mid}
  value: 100
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: high}
  value: 1000
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: w1
    labels: {app: w}
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests: {cpu: '2'}
    nodeName: node-a
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: w2
    labels: {app: w}
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests: {cpu: '2'}
    nodeName: node-a
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: x1
    labels: {app: x1}
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests: {cpu: 1600m}
    priorityClassName: mid
    nodeName: node-b
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: x2
    labels: {app: x2}
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests: {cpu: 1600m}
    priorityClassName: mid
    nodeName: node-b
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: x3
    labels: {app: x3}
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests: {cpu: 1600m}
    priorityClassName: mid
    nodeName: node-b
  ---
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: w}
  spec:
    minAvailable: 1
    selector:
      matchLabels: {app: w}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: urgent
      labels: {app: urgent}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: '4'}
      priorityClassName: high
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: second
      labels: {app: second}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: '2'}
      priorityClassName: high
- kubectl: get pdb
---
name: situation-budget-selects-everything
about: An empty selector protects every pod from a drain, but none from preemption.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b}
  status:
    allocatable: {cpu: '5', memory: 10Gi}
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: low}
  value: -10
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: mid}
  value: 100
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: high}
  value: 1000
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: a
    labels: {app: a}
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests: {cpu: '3'}
    priorityClassName: low
    nodeName: node-a
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: b
    labels: {app: b}
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests: {cpu: '4'}
    nodeName: node-b
  ---
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: all}
  spec:
    minAvailable: 2
    selector: {}
steps:
- kubectl: get pdb
- kubectl: drain node-a --force --timeout=1s
- kubectl: uncordon node-a
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: urgent
      labels: {app: urgent}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: '3'}
      priorityClassName: high
---
name: situation-two-budgets-one-pod
about: A pod under two budgets cannot be evicted at all.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b}
  status:
    allocatable: {cpu: '5', memory: 10Gi}
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: web
    labels: {app: web}
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests: {cpu: '1'}
    nodeName: node-a
  ---
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: one}
  spec:
    minAvailable: 0
    selector:
      matchLabels: {app: web}
  ---
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: two}
  spec:
    minAvailable: 0
    selector:
      matchLabels: {app: web}
steps:
- kubectl: drain node-a --force --timeout=2s
- kubectl: delete pdb two
- kubectl: drain node-a --force --timeout=2s
---
name: situation-placeholder-pods
about: Pause pods of negative priority hold room for real work.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b}
  status:
    allocatable: {cpu: '5', memory: 10Gi}
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: low}
  value: -10
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: mid}
  value: 100
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: high}
  value: 1000
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: reserve}
  spec:
    replicas: 2
    selector:
      matchLabels: {app: reserve}
    template:
      metadata:
        labels: {app: reserve}
      spec:
        containers:
        - name: main
          image: nginx:1.27
          resources:
            requests: {cpu: '3'}
        priorityClassName: low
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: real
      labels: {app: real}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: '3'}
- apply: |
    apiVersion: v1
    kind: Node
    metadata: {name: node-c}
    status:
      allocatable: {cpu: '3', memory: 6Gi}
- kubectl: get pods -o wide
---
name: situation-preempt-for-a-host-port
about: An important pod evicts the holder of its port and nobody else.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: node-a}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: low}
  value: -10
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: mid}
  value: 100
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: high}
  value: 1000
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: old
    labels: {app: old}
  spec:
    containers:
    - name: main
      image: nginx:1.27
      ports:
      - {containerPort: 80, hostPort: 80}
    nodeName: node-a
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: bystander
    labels: {app: bystander}
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests: {cpu: '1'}
    priorityClassName: low
    nodeName: node-a
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: edge
      labels: {app: edge}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        ports:
        - {containerPort: 80}
      priorityClassName: high
      hostNetwork: true
---
name: situation-preempt-its-own-companion
about: Evicting the pod that the newcomer must sit beside does not help.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b}
  status:
    allocatable: {cpu: '5', memory: 10Gi}
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: low}
  value: -10
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: mid}
  value: 100
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: high}
  value: 1000
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: cache
    labels: {app: cache}
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests: {cpu: '3'}
    nodeName: node-a
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      labels: {app: web}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: '2'}
      priorityClassName: high
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: cache}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: small
      labels: {app: small}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: '1'}
      priorityClassName: high
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: cache}
---
name: situation-no-preemption-across-nodes
about: The pod in the way is on another node of the zone.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a}
  status:
    allocatable: {cpu: '1', memory: 2Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: a}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: low}
  value: -10
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: mid}
  value: 100
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: high}
  value: 1000
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: rival
    labels: {app: rival}
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests: {cpu: 500m}
    nodeName: node-a
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: filler
    labels: {app: filler}
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests: {cpu: '1'}
    nodeName: node-b
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      labels: {app: web}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: '2'}
      priorityClassName: high
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: topology.kubernetes.io/zone
            labelSelector:
              matchLabels: {app: rival}
- kubectl: delete pod rival
---
name: situation-preemption-cascade
about: A victim's replacement preempts in its turn.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {disk: ssd}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata: {name: node-b}
  status:
    allocatable: {cpu: '3', memory: 6Gi}
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: low}
  value: -10
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: mid}
  value: 100
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: high}
  value: 1000
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: batch
    labels: {app: batch}
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests: {cpu: '3'}
    priorityClassName: low
    nodeName: node-b
  ---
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
        - name: main
          image: nginx:1.27
          resources:
            requests: {cpu: '3'}
        priorityClassName: mid
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: urgent
      labels: {app: urgent}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: '3'}
      priorityClassName: high
      nodeSelector: {disk: ssd}
- kubectl: get pods -o wide
---
name: situation-preempt-for-a-gpu
about: Only the pod that holds the device goes.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: gpu}
  spec:
    taints:
    - {key: nvidia.com/gpu, value: present, effect: NoSchedule}
  status:
    allocatable: {cpu: '8', memory: 16Gi, nvidia.com/gpu: '2'}
  ---
  apiVersion: v1
  kind: Node
  metadata: {name: cpu}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: low}
  value: -10
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: mid}
  value: 100
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: high}
  value: 1000
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: early
    labels: {app: early}
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        limits: {nvidia.com/gpu: 1}
    tolerations:
    - {operator: Exists}
    nodeName: gpu
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: late
    labels: {app: late}
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        limits: {nvidia.com/gpu: 1}
    tolerations:
    - {operator: Exists}
    nodeName: gpu
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: untolerant
      labels: {app: untolerant}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          limits: {nvidia.com/gpu: 1}
      priorityClassName: high
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: train
      labels: {app: train}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          limits: {nvidia.com/gpu: 1}
      priorityClassName: high
      tolerations:
      - {key: nvidia.com/gpu, operator: Exists}
---
name: situation-class-made-again
about: A priority class is recreated with a new value; old pods keep the old one.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: node-a}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: low}
  value: -10
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: mid}
  value: 100
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: high}
  value: 1000
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: old
    labels: {app: old}
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests: {cpu: '3'}
    priorityClassName: high
steps:
- kubectl: delete pc high
- kubectl: create pc high --value=5000
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: new
      labels: {app: new}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: '3'}
      priorityClassName: high
- kubectl: get pods -o custom-columns=NAME:.metadata.name,PRIORITY:.spec.priority
---
name: situation-spread-min-domains
about: minDomains holds replicas back until a third zone appears.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b}
  status:
    allocatable: {cpu: '5', memory: 10Gi}
steps:
- apply: |
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 4
      podManagementPolicy: OrderedReady
      selector:
        matchLabels: {app: db}
      template:
        metadata:
          labels: {app: db}
        spec:
          containers:
          - name: main
            image: nginx:1.27
            resources:
              requests: {cpu: 500m}
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: topology.kubernetes.io/zone
            whenUnsatisfiable: DoNotSchedule
            labelSelector:
              matchLabels: {app: db}
            minDomains: 3
- apply: |
    apiVersion: v1
    kind: Node
    metadata:
      name: node-c
      labels: {topology.kubernetes.io/zone: c}
    status:
      allocatable: {cpu: '7', memory: 14Gi}
---
name: situation-spread-cordoned-zone
about: A cordoned zone still counts, unless taints are honoured.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a, disk: ssd}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b, disk: hdd}
  status:
    allocatable: {cpu: '6', memory: 12Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-c
    labels: {topology.kubernetes.io/zone: c}
  status:
    allocatable: {cpu: '9', memory: 18Gi}
steps:
- kubectl: cordon node-c
- apply: |
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: plain}
    spec:
      replicas: 4
      selector:
        matchLabels: {app: plain}
      template:
        metadata:
          labels: {app: plain}
        spec:
          containers:
          - name: main
            image: nginx:1.27
            resources:
              requests: {cpu: 300m}
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: topology.kubernetes.io/zone
            whenUnsatisfiable: DoNotSchedule
            labelSelector:
              matchLabels: {app: plain}
- apply: |
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: honour}
    spec:
      replicas: 4
      selector:
        matchLabels: {app: honour}
      template:
        metadata:
          labels: {app: honour}
        spec:
          containers:
          - name: main
            image: nginx:1.27
            resources:
              requests: {cpu: 300m}
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: topology.kubernetes.io/zone
            whenUnsatisfiable: DoNotSchedule
            labelSelector:
              matchLabels: {app: honour}
            nodeTaintsPolicy: Honor
---
name: situation-spread-ignores-affinity
about: With nodeAffinityPolicy Ignore, zones that the pod may not use count too.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a, disk: ssd}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b, disk: hdd}
  status:
    allocatable: {cpu: '6', memory: 12Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-c
    labels: {topology.kubernetes.io/zone: c}
  status:
    allocatable: {cpu: '9', memory: 18Gi}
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
          - name: main
            image: nginx:1.27
            resources:
              requests: {cpu: 300m}
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: topology.kubernetes.io/zone
            whenUnsatisfiable: DoNotSchedule
            labelSelector:
              matchLabels: {app: db}
            nodeAffinityPolicy: Ignore
          nodeSelector: {disk: ssd}
- kubectl: label node node-b node-c disk=ssd --overwrite
---
name: situation-spread-zone-and-host
about: Two hard constraints that cannot both be met.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: a1
    labels: {topology.kubernetes.io/zone: a}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: a2
    labels: {topology.kubernetes.io/zone: a}
  status:
    allocatable: {cpu: '6', memory: 12Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: a3
    labels: {topology.kubernetes.io/zone: a}
  status:
    allocatable: {cpu: '9', memory: 18Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: b1
    labels: {topology.kubernetes.io/zone: b}
  status:
    allocatable: {cpu: '13', memory: 26Gi}
steps:
- apply: |
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 6
      selector:
        matchLabels: {app: db}
      template:
        metadata:
          labels: {app: db}
        spec:
          containers:
          - name: main
            image: nginx:1.27
            resources:
              requests: {cpu: 700m}
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: topology.kubernetes.io/zone
            whenUnsatisfiable: DoNotSchedule
            labelSelector:
              matchLabels: {app: db}
          - maxSkew: 1
            topologyKey: kubernetes.io/hostname
            whenUnsatisfiable: DoNotSchedule
            labelSelector:
              matchLabels: {app: db}
---
name: situation-spread-wrong-selector
about: A selector copied from another app spreads nothing.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a, disk: ssd}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b, disk: hdd}
  status:
    allocatable: {cpu: '6', memory: 12Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-c
    labels: {topology.kubernetes.io/zone: c}
  status:
    allocatable: {cpu: '9', memory: 18Gi}
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: other
    labels: {app: other}
  spec:
    containers:
    - {name: main, image: 'nginx:1.27'}
    nodeName: node-c
steps:
- apply: |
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
              requests: {cpu: 700m}
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: topology.kubernetes.io/zone
            whenUnsatisfiable: DoNotSchedule
            labelSelector:
              matchLabels: {app: other}
---
name: situation-spread-spot-ratio
about: Soft spreading over a capacity label that one node lacks.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: spot
    labels: {capacity: spot}
  status:
    allocatable: {cpu: '8', memory: 16Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: demand
    labels: {capacity: on-demand}
  status:
    allocatable: {cpu: '5', memory: 10Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata: {name: plain}
  status:
    allocatable: {cpu: '16', memory: 32Gi}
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
              requests: {cpu: 700m}
          topologySpreadConstraints:
          - maxSkew: 2
            topologyKey: capacity
            whenUnsatisfiable: ScheduleAnyway
            labelSelector:
              matchLabels: {app: web}
---
name: situation-spread-rollout-by-revision
about: matchLabelKeys keeps each revision even through a rollout.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a, disk: ssd}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b, disk: hdd}
  status:
    allocatable: {cpu: '6', memory: 12Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-c
    labels: {topology.kubernetes.io/zone: c}
  status:
    allocatable: {cpu: '9', memory: 18Gi}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web}
  spec:
    replicas: 3
    strategy:
      rollingUpdate: {maxSurge: 100%, maxUnavailable: 0}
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
            requests: {cpu: 500m}
        topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
          labelSelector:
            matchLabels: {app: web}
          matchLabelKeys: [pod-template-hash]
steps:
- kubectl: rollout restart deploy/web
- kubectl: rollout status deploy/web
---
name: situation-spread-rollout-full-zone
about: The surge pod has only a full zone to go to.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a}
  status:
    allocatable: {cpu: '8', memory: 16Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b}
  status:
    allocatable: {cpu: '1', memory: 2Gi}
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
        - name: main
          image: nginx:1.27
          resources:
            requests: {cpu: '1'}
        topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
          labelSelector:
            matchLabels: {app: web}
steps:
- kubectl: set image deploy/web main=nginx:1.28
- kubectl: get deploy web
- kubectl: rollout status deploy/web --timeout=1s
---
name: situation-spread-other-namespace
about: Spreading counts only the pod's own namespace.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b}
  status:
    allocatable: {cpu: '5', memory: 10Gi}
  ---
  apiVersion: v1
  kind: Namespace
  metadata: {name: shop}
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: w1
    namespace: shop
    labels: {app: web}
  spec:
    containers:
    - {name: main, image: 'nginx:1.27'}
    nodeName: node-b
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: w2
    namespace: shop
    labels: {app: web}
  spec:
    containers:
    - {name: main, image: 'nginx:1.27'}
    nodeName: node-b
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: here
      labels: {app: web}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: '1'}
      topologySpreadConstraints:
      - maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
        labelSelector:
          matchLabels: {app: web}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: there
      namespace: shop
      labels: {app: web}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: '1'}
      topologySpreadConstraints:
      - maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
        labelSelector:
          matchLabels: {app: web}
---
name: situation-affinity-across-namespaces
about: The companion is in another namespace, which is labelled later.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a, disk: ssd}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b, disk: hdd}
  status:
    allocatable: {cpu: '6', memory: 12Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-c
    labels: {topology.kubernetes.io/zone: c}
  status:
    allocatable: {cpu: '9', memory: 18Gi}
  ---
  apiVersion: v1
  kind: Namespace
  metadata: {name: data}
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: cache
    namespace: data
    labels: {app: cache}
  spec:
    containers:
    - {name: main, image: 'nginx:1.27'}
    nodeName: node-a
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: own
      labels: {app: own}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: '1'}
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: cache}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: named
      labels: {app: named}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: '1'}
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: cache}
            namespaceSelector:
              matchLabels: {kubernetes.io/metadata.name: data}
- kubectl: label ns data team=blue
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: team
      labels: {app: team}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: '1'}
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: cache}
            namespaceSelector:
              matchLabels: {team: blue}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: apart
      labels: {app: apart}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: '1'}
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels: {app: cache}
            namespaceSelector: {}
---
name: situation-one-tenant-to-a-node
about: mismatchLabelKeys keeps tenants apart.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b}
  status:
    allocatable: {cpu: '5', memory: 10Gi}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: red1
      labels: {tenant: red}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: '1'}
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            mismatchLabelKeys: [tenant]
            labelSelector:
              matchExpressions:
              - {key: tenant, operator: Exists}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: blue1
      labels: {tenant: blue}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: '1'}
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            mismatchLabelKeys: [tenant]
            labelSelector:
              matchExpressions:
              - {key: tenant, operator: Exists}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: red2
      labels: {tenant: red}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: '1'}
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            mismatchLabelKeys: [tenant]
            labelSelector:
              matchExpressions:
              - {key: tenant, operator: Exists}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: green1
      labels: {tenant: green}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: '1'}
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            mismatchLabelKeys: [tenant]
            labelSelector:
              matchExpressions:
              - {key: tenant, operator: Exists}
---
name: situation-companion-relabelled
about: A waiting pod starts when a running pod gets the label.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a, disk: ssd}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b, disk: hdd}
  status:
    allocatable: {cpu: '6', memory: 12Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-c
    labels: {topology.kubernetes.io/zone: c}
  status:
    allocatable: {cpu: '9', memory: 18Gi}
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: cache
    labels: {app: redis}
  spec:
    containers:
    - {name: main, image: 'nginx:1.27'}
    nodeName: node-b
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: web
    labels: {app: web}
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests: {cpu: '1'}
    affinity:
      podAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - topologyKey: kubernetes.io/hostname
          labelSelector:
            matchLabels: {app: cache}
steps:
- kubectl: label pod cache app=cache --overwrite
- kubectl: delete pod cache
---
name: situation-numeric-labels
about: Gt and Lt on labels that are not all numbers.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: a
    labels: {gen: '010'}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: b
    labels: {gen: '7.5'}
  status:
    allocatable: {cpu: '6', memory: 12Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: c
    labels: {gen: '12'}
  status:
    allocatable: {cpu: '9', memory: 18Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: d
    labels: {gen: v13}
  status:
    allocatable: {cpu: '12', memory: 24Gi}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: newer
      labels: {app: newer}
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
            - matchExpressions:
              - key: gen
                operator: Gt
                values: ['7']
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: older
      labels: {app: older}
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
            - matchExpressions:
              - key: gen
                operator: Lt
                values: ['9']
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: decimal
      labels: {app: decimal}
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
            - matchExpressions:
              - key: gen
                operator: Gt
                values: ['7.1']
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: negative
      labels: {app: negative}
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
            - matchExpressions:
              - key: gen
                operator: Gt
                values: ['-1']
---
name: situation-gate-then-narrow
about: A gated pod is given a node selector, then released.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a, disk: ssd}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b, disk: hdd}
  status:
    allocatable: {cpu: '6', memory: 12Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-c
    labels: {topology.kubernetes.io/zone: c}
  status:
    allocatable: {cpu: '9', memory: 18Gi}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: job
      labels: {app: job}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: '1'}
      schedulingGates:
      - {name: example.com/quota}
      - {name: example.com/data}
- kubectl: patch pod job -p '{"spec":{"nodeSelector":{"disk":"ssd"}}}'
- kubectl: patch pod job -p '{"spec":{"nodeSelector":{"disk":"hdd"}}}'
- kubectl: patch pod job --type=json -p '[{"op":"remove","path":"/spec/schedulingGates/0"}]'
- kubectl: get pod job
- kubectl: patch pod job --type=merge -p '{"spec":{"schedulingGates":[]}}'
---
name: situation-tolerate-afterwards
about: A toleration is added to a Pending pod.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: node-a}
  spec:
    taints:
    - {key: team, value: ml, effect: NoSchedule}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: web
    labels: {app: web}
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests: {cpu: '1'}
steps:
- kubectl: patch pod web -p '{"spec":{"tolerations":[{"key":"team","operator":"Exists"}]}}'
- kubectl: patch pod web --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"team","operator":"Exists"}}]'
- kubectl: set resources pod web --requests=cpu=2
---
name: situation-host-ports-by-address
about: Ports clash by protocol and address, and a sidecar's count.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: node-a}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: dns
    labels: {app: dns}
  spec:
    containers:
    - name: main
      image: nginx:1.27
      ports:
      - {containerPort: 53, hostPort: 53, protocol: UDP, hostIP: 10.0.0.1}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: tcp
      labels: {app: tcp}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        ports:
        - {containerPort: 53, hostPort: 53}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: any
      labels: {app: any}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        ports:
        - {containerPort: 53, hostPort: 53, protocol: UDP}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: side
      labels: {app: side}
    spec:
      containers:
      - {name: main, image: 'nginx:1.27'}
      initContainers:
      - name: proxy
        image: envoy
        restartPolicy: Always
        ports:
        - {containerPort: 53, hostPort: 53}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: init
      labels: {app: init}
    spec:
      containers:
      - {name: main, image: 'nginx:1.27'}
      initContainers:
      - name: setup
        image: busybox
        ports:
        - {containerPort: 53, hostPort: 53}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: wrong
      labels: {app: wrong}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        ports:
        - {containerPort: 80, hostPort: 8080}
      hostNetwork: true
---
name: situation-quota-and-init-container
about: A quota refuses a pod whose init container states nothing, until a LimitRange fills it in.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b}
  status:
    allocatable: {cpu: '5', memory: 10Gi}
  ---
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: team}
  spec:
    hard: {requests.cpu: '2', limits.memory: 2Gi}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      labels: {app: web}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          limits: {cpu: 500m, memory: 512Mi}
      initContainers:
      - {name: setup, image: busybox}
- apply: |
    apiVersion: v1
    kind: LimitRange
    metadata: {name: defaults}
    spec:
      limits:
      - type: Container
        default: {cpu: '1', memory: 1Gi}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      labels: {app: web}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          limits: {cpu: 500m, memory: 512Mi}
      initContainers:
      - {name: setup, image: busybox}
- kubectl: get quota
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: more
      labels: {app: more}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: '2'}
---
name: situation-quota-spent-by-pending
about: A pod that can never run still uses the quota.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b}
  status:
    allocatable: {cpu: '5', memory: 10Gi}
  ---
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: team}
  spec:
    hard: {cpu: '10', requests.nvidia.com/gpu: '1', count/deployments.apps: '1'}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: huge
      labels: {app: huge}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: '9'}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      labels: {app: web}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: '2'}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: gpu
      labels: {app: gpu}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          limits: {cpu: 100m, nvidia.com/gpu: 2}
- apply: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: a}
    spec:
      replicas: 0
      selector:
        matchLabels: {app: a}
      template:
        metadata:
          labels: {app: a}
        spec:
          containers:
          - {name: main, image: 'nginx:1.27'}
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: b}
    spec:
      replicas: 0
      selector:
        matchLabels: {app: b}
      template:
        metadata:
          labels: {app: b}
        spec:
          containers:
          - {name: main, image: 'nginx:1.27'}
- kubectl: get quota
---
name: situation-quota-before-preemption
about: High priority does not get a pod past a full quota.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: node-a}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: low}
  value: -10
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: mid}
  value: 100
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: high}
  value: 1000
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: batch
    labels: {app: batch}
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests: {cpu: '3'}
    priorityClassName: low
  ---
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: team}
  spec:
    hard: {pods: '1'}
  ---
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: vip}
  spec:
    hard: {pods: '0'}
    scopeSelector:
      matchExpressions:
      - scopeName: PriorityClass
        operator: In
        values: [high]
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: urgent
      labels: {app: urgent}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: '3'}
      priorityClassName: high
- kubectl: delete quota team
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: urgent
      labels: {app: urgent}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: '3'}
      priorityClassName: high
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: middle
      labels: {app: middle}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: '3'}
      priorityClassName: mid
---
name: situation-limit-range-surprises
about: A maximum becomes the default, and a ratio refuses a small request.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b}
  status:
    allocatable: {cpu: '5', memory: 10Gi}
  ---
  apiVersion: v1
  kind: LimitRange
  metadata: {name: caps}
  spec:
    limits:
    - type: Container
      max: {cpu: '3'}
      maxLimitRequestRatio: {cpu: '2'}
    - type: Pod
      max: {cpu: '5'}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: plain
      labels: {app: plain}
    spec:
      containers:
      - {name: main, image: 'nginx:1.27'}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: small
      labels: {app: small}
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
      name: pair
      labels: {app: pair}
    spec:
      containers:
      - {name: a, image: nginx}
      - {name: b, image: nginx}
- kubectl: get pod plain -o jsonpath='{.metadata.annotations.kubernetes\.io/limit-ranger} {.status.qosClass}'
---
name: situation-daemon-on-a-full-node
about: A DaemonSet's pod waits on a node at its pod limit.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: node-a}
  status:
    allocatable: {cpu: '4', memory: 8Gi, pods: '1'}
  ---
  apiVersion: v1
  kind: Node
  metadata: {name: node-b}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: web
    labels: {app: web}
  spec:
    containers:
    - {name: main, image: 'nginx:1.27'}
    nodeName: node-a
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
              requests: {cpu: 100m}
- kubectl: get ds -o wide
- kubectl: rollout status ds/agent --timeout=1s
- kubectl: delete pod web
---
name: situation-daemon-switched-off
about: A DaemonSet is stopped by a selector that nothing matches, then started again.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a, disk: ssd}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b, disk: hdd}
  status:
    allocatable: {cpu: '6', memory: 12Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-c
    labels: {topology.kubernetes.io/zone: c}
  status:
    allocatable: {cpu: '9', memory: 18Gi}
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
- kubectl: 'patch ds agent -p ''{"spec": {"template": {"spec": {"nodeSelector": {"stopped": "yes"}}}}}'''
- kubectl: get ds
- kubectl: rollout undo ds/agent
- kubectl: rollout history ds/agent
---
name: situation-daemon-surge-port-clash
about: A surging DaemonSet waits for its own host port.
cluster: |
  apiVersion: v1
  kind: Node
  metadata: {name: node-a}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: edge}
  spec:
    updateStrategy:
      rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
    selector:
      matchLabels: {app: edge}
    template:
      metadata:
        labels: {app: edge}
      spec:
        containers:
        - name: main
          image: nginx:1.27
          ports:
          - {containerPort: 80, hostPort: 80}
steps:
- kubectl: set image ds/edge main=nginx:1.28
- kubectl: get ds
---
name: situation-daemon-and-taints
about: NoSchedule leaves a DaemonSet's pod running but counted as misplaced.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b}
  status:
    allocatable: {cpu: '5', memory: 10Gi}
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
- kubectl: taint node node-a team=ml:NoSchedule
- kubectl: get ds agent -o jsonpath='{.status.desiredNumberScheduled} {.status.numberMisscheduled} {.status.numberReady}'
- kubectl: drain node-b
- kubectl: get ds
---
name: situation-daemon-bound-by-name
about: A DaemonSet template that names a node, and one that spreads.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a, disk: ssd}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b, disk: hdd}
  status:
    allocatable: {cpu: '6', memory: 12Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-c
    labels: {topology.kubernetes.io/zone: c}
  status:
    allocatable: {cpu: '9', memory: 18Gi}
steps:
- apply: |
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: pinned}
    spec:
      selector:
        matchLabels: {app: pinned}
      template:
        metadata:
          labels: {app: pinned}
        spec:
          containers:
          - {name: main, image: 'nginx:1.27'}
          nodeName: node-b
- apply: |
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: picky}
    spec:
      selector:
        matchLabels: {app: picky}
      template:
        metadata:
          labels: {app: picky}
        spec:
          containers:
          - {name: main, image: 'nginx:1.27'}
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - topologyKey: kubernetes.io/hostname
                labelSelector:
                  matchLabels: {app: absent}
- kubectl: get ds
---
name: situation-stateful-more-than-nodes
about: One to a node, with more replicas than nodes.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b}
  status:
    allocatable: {cpu: '5', memory: 10Gi}
steps:
- apply: |
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: zk}
    spec:
      replicas: 4
      serviceName: zk
      selector:
        matchLabels: {app: zk}
      template:
        metadata:
          labels: {app: zk}
        spec:
          containers:
          - name: main
            image: nginx:1.27
            resources:
              requests: {cpu: 500m}
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - topologyKey: kubernetes.io/hostname
                labelSelector:
                  matchLabels: {app: zk}
- kubectl: get sts -o wide
- kubectl: rollout status sts/zk --timeout=1s
- apply: |
    apiVersion: v1
    kind: Node
    metadata: {name: node-c}
    status:
      allocatable: {cpu: '4', memory: 8Gi}
- kubectl: get pods --show-labels -l apps.kubernetes.io/pod-index=9
---
name: situation-stateful-forbidden-edit
about: Only a few fields of a StatefulSet may change.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b}
  status:
    allocatable: {cpu: '5', memory: 10Gi}
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db}
  spec:
    replicas: 1
    serviceName: db
    selector:
      matchLabels: {app: db}
    template:
      metadata:
        labels: {app: db}
      spec:
        containers:
        - name: main
          image: nginx:1.27
          resources:
            requests: {cpu: '1'}
steps:
- apply: |
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 1
      serviceName: other
      selector:
        matchLabels: {app: db}
      template:
        metadata:
          labels: {app: db}
        spec:
          containers:
          - name: main
            image: nginx:1.27
            resources:
              requests: {cpu: '1'}
- apply: |
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 1
      serviceName: db
      podManagementPolicy: Parallel
      selector:
        matchLabels: {app: db}
      template:
        metadata:
          labels: {app: db}
        spec:
          containers:
          - name: main
            image: nginx:1.27
            resources:
              requests: {cpu: '1'}
- kubectl: delete sts db --cascade=orphan
- apply: |
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 2
      serviceName: db
      podManagementPolicy: Parallel
      selector:
        matchLabels: {app: db}
      template:
        metadata:
          labels: {app: db}
        spec:
          containers:
          - name: main
            image: nginx:1.27
            resources:
              requests: {cpu: '1'}
- kubectl: get sts
---
name: situation-stateful-drain
about: A drain moves a StatefulSet's pod until its budget is spent.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b}
  status:
    allocatable: {cpu: '5', memory: 10Gi}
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
        - name: main
          image: nginx:1.27
          resources:
            requests: {cpu: '1'}
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/hostname
              labelSelector:
                matchLabels: {app: db}
  ---
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: db}
  spec:
    maxUnavailable: 1
    selector:
      matchLabels: {app: db}
steps:
- kubectl: drain node-a --timeout=3s
- kubectl: drain node-b --timeout=1s
- kubectl: get pdb
- kubectl: uncordon node-a
---
name: situation-overlapping-deployments
about: Two Deployments share a selector, and a pod is taken out for debugging.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a, disk: ssd}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b, disk: hdd}
  status:
    allocatable: {cpu: '6', memory: 12Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-c
    labels: {topology.kubernetes.io/zone: c}
  status:
    allocatable: {cpu: '9', memory: 18Gi}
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
          image: nginx:1.27
          resources:
            requests: {cpu: '1'}
steps:
- apply: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: canary}
    spec:
      replicas: 1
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
              requests: {cpu: 700m}
- kubectl: get deploy
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: stray
      labels: {app: web}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: '1'}
- kubectl: label pods -l app=web,pod-template-hash app=debug --overwrite --dry-run=client -o jsonpath={.kind}
---
name: situation-bin-packing
about: MostAllocated fills one node, against default spreading.
scheduler: |
  apiVersion: kubescheduler.config.k8s.io/v1
  kind: KubeSchedulerConfiguration
  profiles:
  - schedulerName: default-scheduler
    pluginConfig:
    - name: NodeResourcesFit
      args:
        scoringStrategy:
          type: MostAllocated
          resources:
          - {name: cpu, weight: 5}
          - {name: memory}
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a, disk: ssd}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b, disk: hdd}
  status:
    allocatable: {cpu: '6', memory: 12Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-c
    labels: {topology.kubernetes.io/zone: c}
  status:
    allocatable: {cpu: '9', memory: 18Gi}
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
              requests: {cpu: '1'}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: solo
      labels: {app: solo}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: '1'}
---
name: situation-cluster-wide-spreading
about: Default constraints bind replicas but not a bare pod.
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
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a, disk: ssd}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b, disk: hdd}
  status:
    allocatable: {cpu: '6', memory: 12Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-c
    labels: {topology.kubernetes.io/zone: c}
  status:
    allocatable: {cpu: '9', memory: 18Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata: {name: zoneless}
  status:
    allocatable: {cpu: '20', memory: 40Gi}
steps:
- apply: |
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
              requests: {cpu: '1'}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: solo
      labels: {app: solo}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: '1'}
---
name: situation-profile-for-batch
about: A second profile keeps to its own nodes, and preempts there.
scheduler: |
  apiVersion: kubescheduler.config.k8s.io/v1
  kind: KubeSchedulerConfiguration
  profiles:
  - {schedulerName: default-scheduler}
  - schedulerName: batch
    plugins:
      score:
        disabled:
        - {name: '*'}
    pluginConfig:
    - name: NodeAffinity
      args:
        addedAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: disk
                operator: In
                values: [ssd]
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a, disk: ssd}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b, disk: hdd}
  status:
    allocatable: {cpu: '6', memory: 12Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-c
    labels: {topology.kubernetes.io/zone: c}
  status:
    allocatable: {cpu: '9', memory: 18Gi}
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: low}
  value: -10
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: mid}
  value: 100
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: high}
  value: 1000
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: web
    labels: {app: web}
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests: {cpu: '3'}
    nodeName: node-a
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: job
      labels: {app: job}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: '2'}
      schedulerName: batch
      priorityClassName: mid
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: elsewhere
      labels: {app: elsewhere}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: '1'}
      schedulerName: batch
      nodeSelector: {disk: hdd}
---
name: situation-ignored-device
about: A resource group that the scheduler is told to ignore.
scheduler: |
  apiVersion: kubescheduler.config.k8s.io/v1
  kind: KubeSchedulerConfiguration
  profiles:
  - schedulerName: default-scheduler
    pluginConfig:
    - name: NodeResourcesFit
      args:
        ignoredResourceGroups: [vendor.example]
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a, disk: ssd}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b, disk: hdd}
  status:
    allocatable: {cpu: '6', memory: 12Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-c
    labels: {topology.kubernetes.io/zone: c}
  status:
    allocatable: {cpu: '9', memory: 18Gi}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: licensed
      labels: {app: licensed}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          limits: {cpu: 1, vendor.example/seat: 3}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: gpu
      labels: {app: gpu}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          limits: {cpu: 1, nvidia.com/gpu: 1}
---
name: situation-exam-shortcuts
about: Short forms and flag orders from exam notes.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a, disk: ssd}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b, disk: hdd}
  status:
    allocatable: {cpu: '6', memory: 12Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-c
    labels: {topology.kubernetes.io/zone: c}
  status:
    allocatable: {cpu: '9', memory: 18Gi}
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: web
    labels: {app: web, tier: front}
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests: {cpu: 500m}
    nodeName: node-a
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: db
    labels: {app: db, tier: back}
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests: {cpu: '1'}
    nodeName: node-b
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: big
    labels: {app: big}
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests: {cpu: '20'}
  ---
  apiVersion: v1
  kind: Namespace
  metadata: {name: shop}
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: cart
    namespace: shop
    labels: {app: cart}
  spec:
    containers:
    - {name: main, image: 'nginx:1.27'}
    nodeName: node-c
steps:
- kubectl: -n shop get po -owide --no-headers
- kubectl: get po,no -o name -l disk
- kubectl: get pods --all-namespaces --sort-by=metadata.name -L app --show-kind
- kubectl: get pods -l 'tier notin (back)' -o=custom-columns=:metadata.name
- kubectl: get pods --sort-by='.spec.containers[0].resources.requests.cpu' -o name
- kubectl: get nodes --sort-by=.status.capacity.memory -o custom-columns=NAME:.metadata.name,MEMORY:.status.capacity.memory --no-headers=true
- kubectl: get pod web -o jsonpath-as-json='{.spec.containers[*].name}'
- kubectl: get pods -A -o jsonpath='{range .items[?(@.spec.nodeName!="node-a")]}{.metadata.namespace}/{.metadata.name} {end}'
- kubectl: get pods -o jsonpath="{.items[*]['metadata.name', 'spec.nodeName']}"
- kubectl: get pods --field-selector=spec.schedulerName=default-scheduler,metadata.name!=web --chunk-size=1 -o name
- kubectl: get pods -n nowhere
- kubectl: get ns shop --show-labels
- kubectl: get pc system-node-critical -o wide
- kubectl: get pod/web -o template --template='{{.metadata.labels.app | printf "%q"}} {{.spec.missing}} {{or .spec.missing "none"}}'
---
name: situation-drain-for-an-upgrade
about: The flags that an upgrade guide gives to drain.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a, disk: ssd}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b, disk: hdd}
  status:
    allocatable: {cpu: '6', memory: 12Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-c
    labels: {topology.kubernetes.io/zone: c}
  status:
    allocatable: {cpu: '9', memory: 18Gi}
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
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: cache}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: cache}
    template:
      metadata:
        labels: {app: cache}
      spec:
        containers:
        - name: main
          image: nginx:1.27
          resources:
            requests: {cpu: '1'}
        volumes:
        - name: scratch
          emptyDir: {}
steps:
- kubectl: drain node-c --ignore-daemonsets
- kubectl: drain node-c --ignore-daemonsets --delete-local-data
- kubectl: drain node-c --ignore-daemonsets --delete-emptydir-data --dry-run=server
- kubectl: drain node-c --ignore-daemonsets=true --delete-emptydir-data --skip-wait-for-delete-timeout=60 --timeout=5m
- kubectl: get pods -o wide -l app=cache
- kubectl: uncordon node/node-c --dry-run=server
- kubectl: cordon --all
---
name: situation-edit-by-command
about: Small changes to workloads and policies that have no pods.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a, disk: ssd}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b, disk: hdd}
  status:
    allocatable: {cpu: '6', memory: 12Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-c
    labels: {topology.kubernetes.io/zone: c}
  status:
    allocatable: {cpu: '9', memory: 18Gi}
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
        - name: main
          image: nginx:1.27
          resources:
            requests: {cpu: 100m}
        initContainers:
        - {name: setup, image: busybox}
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: high}
  value: 5
  ---
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: web}
  spec:
    minAvailable: 1
    selector:
      matchLabels: {app: web}
  ---
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: team}
  spec:
    hard: {pods: '2'}
steps:
- kubectl: set resources deploy/web --requests=cpu=0 --limits=memory=1Gi
- kubectl: set env deploy/web A=1 --containers=*
- kubectl: get deploy web -o jsonpath='{.spec.template.spec.initContainers[0].resources} {.spec.template.spec.initContainers[0].env} {.spec.template.spec.containers[0].resources}'
- kubectl: set env deploy/web A=2 --overwrite=false
- kubectl: set image deploy/web setup=busybox:1.36 --record
- kubectl: get deploy web -o jsonpath='{.spec.template.spec.initContainers[0].image}'
- kubectl: patch pc high -p '{"globalDefault":true}'
- kubectl: patch pc high -p '{"value":6}'
- kubectl: patch pdb web -p '{"spec":{"maxUnavailable":1}}'
- kubectl: patch quota team --type=merge -p '{"spec":{"hard":{"pods":null,"cpu":"1500m"}}}'
- kubectl: get quota,pdb
- kubectl: patch deploy web -p '{"spec":{"selector":{"matchLabels":{"tier":"x"}}}}'
- kubectl: patch deploy web -p '{"spec":{"template":{"spec":{"containers":[{"name":"main","$patch":"delete"}]}}}}'
- kubectl: rollout history deploy/web --revision=1
---
name: situation-names-and-slips
about: Slips of the finger in commands that change things.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a, disk: ssd}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b, disk: hdd}
  status:
    allocatable: {cpu: '6', memory: 12Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-c
    labels: {topology.kubernetes.io/zone: c}
  status:
    allocatable: {cpu: '9', memory: 18Gi}
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: web
    labels: {app: web, tier: front}
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests: {cpu: 500m}
    nodeName: node-a
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: db
    labels: {app: db, tier: back}
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests: {cpu: '1'}
    nodeName: node-b
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: big
    labels: {app: big}
  spec:
    containers:
    - name: main
      image: nginx:1.27
      resources:
        requests: {cpu: '20'}
steps:
- kubectl: taint node node-a key
- kubectl: taint node node-a key=value
- kubectl: taint pod web a=b:NoSchedule
- kubectl: taint nodes node-a node-role.kubernetes.io/master-
- kubectl: label node node-a disk = ssd
- kubectl: label node-a disk=ssd
- kubectl: label nodes --all -l disk a=b
- kubectl: scale --replicas=3 web
- kubectl: scale pod web --replicas=2
- kubectl: delete node-a
- kubectl: rollout status pod/web
- kubectl: rollout restart deploy -l app=none
- kubectl: get pods -o wide -o name
- kubectl: get pod web -o jsonpath='{.spec.containers[1].name}'
- kubectl: create deploy web --image nginx --replicas three
- kubectl: create ns Shop
---
name: situation-list-variables
about: set env lists where values come from, and run previews a Service.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a, disk: ssd}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b, disk: hdd}
  status:
    allocatable: {cpu: '6', memory: 12Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-c
    labels: {topology.kubernetes.io/zone: c}
  status:
    allocatable: {cpu: '9', memory: 18Gi}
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
        - name: main
          image: nginx:1.27
          env:
          - name: NODE
            valueFrom:
              fieldRef: {fieldPath: spec.nodeName}
          - name: CPU
            valueFrom:
              resourceFieldRef: {resource: limits.cpu}
          - name: KEY
            valueFrom:
              secretKeyRef: {name: s, key: k}
steps:
- kubectl: set env deploy/web NEW=1 --list
- kubectl: run a --image=nginx --expose
- kubectl: run a --image=nginx --expose --port=80 -l app=a --dry-run=client -o jsonpath='{.kind} {.metadata.labels} {.spec.selector} {.spec.ports}{"\n"}'
- kubectl: patch deploy web --subresource=scale -p '{"spec":{"replicas":0}}'
---
name: situation-record-the-cause
about: Older tutorials pass --record, and read the history afterwards.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a, disk: ssd}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b, disk: hdd}
  status:
    allocatable: {cpu: '6', memory: 12Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-c
    labels: {topology.kubernetes.io/zone: c}
  status:
    allocatable: {cpu: '9', memory: 18Gi}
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
        initContainers:
        - name: setup
          image: busybox
          env:
          - {name: A, value: '1'}
steps:
- kubectl: set image deployment/web main=nginx:1.28 --record -n default
- kubectl: set resources deploy web -c main --limits=cpu=1 --record=true
- kubectl: scale deploy web --replicas=0 --record
- kubectl: rollout history deploy/web
- kubectl: set env deploy/web --list
- kubectl: label deploy web a=b --record=false
- kubectl: create deploy other --image=nginx --record
---
name: situation-device-and-overhead
about: A sandboxed runtime adds overhead and a node selector that clashes with the pod's.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a, disk: ssd}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b, disk: hdd}
  status:
    allocatable: {cpu: '6', memory: 12Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-c
    labels: {topology.kubernetes.io/zone: c}
  status:
    allocatable: {cpu: '9', memory: 18Gi}
  ---
  apiVersion: node.k8s.io/v1
  kind: RuntimeClass
  metadata: {name: sandbox}
  handler: kata
  overhead:
    podFixed: {cpu: 500m}
  scheduling:
    nodeSelector: {disk: ssd}
  ---
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: team}
  spec:
    hard: {cpu: '9'}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: clash
      labels: {app: clash}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: '1'}
      runtimeClassName: sandbox
      nodeSelector: {disk: hdd}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: tight
      labels: {app: tight}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests: {cpu: '4'}
      runtimeClassName: sandbox
- kubectl: get quota
---
name: situation-budget-follows-its-pods
about: A budget's counts follow relabelling, scaling and a new selector.
cluster: |
  apiVersion: v1
  kind: Node
  metadata:
    name: node-a
    labels: {topology.kubernetes.io/zone: a, disk: ssd}
  status:
    allocatable: {cpu: '4', memory: 8Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-b
    labels: {topology.kubernetes.io/zone: b, disk: hdd}
  status:
    allocatable: {cpu: '6', memory: 12Gi}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: node-c
    labels: {topology.kubernetes.io/zone: c}
  status:
    allocatable: {cpu: '9', memory: 18Gi}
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
        - name: main
          image: nginx:1.27
          resources:
            requests: {cpu: '1'}
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: web
    labels: {app: web}
  spec:
    containers:
    - {name: main, image: 'nginx:1.27'}
    nodeName: node-a
  ---
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: db}
  spec:
    minAvailable: 50%
    selector:
      matchLabels: {app: db}
  ---
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: web}
  spec:
    minAvailable: 1
    selector:
      matchLabels: {app: web}
steps:
- kubectl: scale sts db --replicas=3
- kubectl: get pdb -o custom-columns=N:.metadata.name,E:.status.expectedPods,H:.status.currentHealthy,A:.status.disruptionsAllowed
- kubectl: label pod web app=other --overwrite
- kubectl: patch pdb web -p '{"spec":{"selector":{"matchLabels":{"app":"db"}}}}'
- kubectl: get pdb -o custom-columns=N:.metadata.name,E:.status.expectedPods,H:.status.currentHealthy,A:.status.disruptionsAllowed
