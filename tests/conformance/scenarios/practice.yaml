name: practice-get-spellings
about: Spellings of types and flags in get.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
  ---
  {apiVersion: v1, kind: Namespace, metadata: {name: dev}}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: web, labels: {app: web, env: prod}}
  spec:
    containers: [{name: main, image: nginx, resources: {requests: {cpu: 100m}}}]
    nodeName: node01
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: api, labels: {app: api}}
  spec:
    replicas: 1
    selector: {matchLabels: {app: api}}
    template:
      metadata: {labels: {app: api}}
      spec:
        containers: [{name: main, image: nginx}]
steps:
- kubectl: get pods.v1. web
- kubectl: get deployment.apps/api
- kubectl: get deploy/api -owide --no-headers
- kubectl: get priorityclasses.scheduling.k8s.io -o name
- kubectl: get pods -n=dev
- kubectl: get pods -ndev
- kubectl: get pods -lapp=web --label-columns=env
- kubectl: get pods -o wide -o name
- kubectl: get pod web --show-labels=true --no-headers=true
- kubectl: get pods, nodes
- kubectl: get pods -all-namespaces
- kubectl: get pods --all-namespace
---
name: practice-get-several-kinds
about: Several kinds in one listing.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
  ---
  {apiVersion: v1, kind: Namespace, metadata: {name: dev}}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: web, labels: {app: web, env: prod}}
  spec:
    containers: [{name: main, image: nginx, resources: {requests: {cpu: 100m}}}]
    nodeName: node01
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: api, labels: {app: api}}
  spec:
    replicas: 1
    selector: {matchLabels: {app: api}}
    template:
      metadata: {labels: {app: api}}
      spec:
        containers: [{name: main, image: nginx}]
steps:
- kubectl: get deploy,rs,po -l app=api --show-labels
- kubectl: get deploy api pod web
- kubectl: get pods,pods
- kubectl: get all -n dev
- kubectl: get all api
- kubectl: get all,cm -l app=api -o name
- kubectl: get nodes,ns -l disk
- kubectl: get ns,pods -n dev -l a=b
- kubectl: get pod/web deploy/api --no-headers
- kubectl: get pod/web node/node01 -o jsonpath={.items[*].kind}
- kubectl: get deploy api --subresource=scale
- kubectl: get pod web --subresource=status
---
name: practice-columns
about: Custom columns from exam tasks.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: node02, labels: {disk: hdd}}, status: {allocatable: {cpu: '8', memory: 16Gi}}}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: web, labels: {app: web, env: prod}}
  spec:
    containers: [{name: main, image: nginx, resources: {requests: {cpu: 100m}}}]
    nodeName: node01
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: db, labels: {app: db}}
  spec:
    containers: [{name: main, image: nginx}]
    nodeName: node02
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: api, labels: {app: api}}
  spec:
    replicas: 1
    selector: {matchLabels: {app: api}}
    template:
      metadata: {labels: {app: api}}
      spec:
        containers: [{name: main, image: nginx}]
steps:
- kubectl: get deploy -o custom-columns=DEPLOYMENT:.metadata.name,IMAGE:.spec.template.spec.containers[].image,READY:.status.readyReplicas
- kubectl: get nodes -o custom-columns=NODE:.metadata.name,CPU:.status.capacity.cpu --sort-by=.status.capacity.cpu
- kubectl: get pod web db -o custom-columns="POD NAME:.metadata.name,NODE:{.spec.nodeName}"
- kubectl: get pod web -o custom-columns=NAME:.metadata.name, NODE:.spec.nodeName
- kubectl: get pod web -o custom-columns='NAME:.metadata.name, NODE:.spec.nodeName'
- kubectl: get pod web -o custom-columns=NAME:.metadata.name,
- kubectl: get pod web -o custom-columns=NAME=.metadata.name
- kubectl: get pod web -o custom-column=NAME:.metadata.name
- kubectl: get pod web -o custom-columns=L:.metadata.labels,R:.spec.containers[0].resources
- kubectl: get pod web -o custom-columns=I:.spec.containers[1].image
- kubectl: get pod web -o custom-columns=N:.items[*].metadata.name
- kubectl: get pod web -o custom-columns=N:.metadata.name -L app
- kubectl: get pod web -o custom-columns-file=cols.txt
---
name: practice-jsonpath
about: JSONPath from exam tasks.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: node02, labels: {disk: hdd}}, status: {allocatable: {cpu: '8', memory: 16Gi}}}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: web, labels: {app: web, env: prod}}
  spec:
    containers: [{name: main, image: nginx, resources: {requests: {cpu: 100m}}}]
    nodeName: node01
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: db, labels: {app: db}}
  spec:
    containers: [{name: main, image: nginx}]
    nodeName: node02
steps:
- kubectl: get nodes -o=jsonpath='{.items[*].metadata.name}{"\n"}{.items[*].status.capacity.cpu}'
- kubectl: get nodes -o jsonpath='{range .items[*]}{@.metadata.name}:{@.metadata.labels.disk};{end}'
- kubectl: get nodes -o jsonpath='{.items[*].metadata.labels.kubernetes\.io/hostname}'
- kubectl: get nodes -o jsonpath="{.items[*].metadata.labels['kubernetes.io/hostname']}"
- kubectl: get nodes -o jsonpath='{.items[*].metadata.labels["disk"]}'
- kubectl: get nodes -o jsonpath='{range.items[*]}{.metadata.name} {end}'
- kubectl: get nodes -o jsonpath='{range .items[*]}{.metadata.name}'
- kubectl: get nodes -o jsonpath='{.items[].metadata.name}'
- kubectl: get nodes -o jsonpath='{items[*].metadata.name}'
- kubectl: get nodes -o jsonpath='{.items.metadata.name}'
- kubectl: get nodes -o jsonpath='{ .items[-1:].metadata.name }'
- kubectl: get nodes -o jsonpath='{.items[?(@.metadata.name == "node01")].status.allocatable.cpu}'
- kubectl: get nodes -o jsonpath='{.items[*].metadata.name}{\n}'
- kubectl: get nodes -o jsonpath='{{.items}}'
- kubectl: get nodes -o jsonpath-file=path.txt
---
name: practice-sorting
about: Sorting by fields.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: node02, labels: {disk: hdd}}, status: {allocatable: {cpu: '8', memory: 16Gi}}}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: web, labels: {app: web, env: prod}}
  spec:
    containers: [{name: main, image: nginx, resources: {requests: {cpu: 100m}}}]
    nodeName: node01
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: db, labels: {app: db}}
  spec:
    containers: [{name: main, image: nginx}]
    nodeName: node02
steps:
- kubectl: get pods --sort-by=.status.containerStatuses[0].restartCount -o name
- kubectl: get pods --sort-by=.spec.containers[0].resources.requests.cpu -o jsonpath={.items[*].metadata.name}
- kubectl: get pods --sort-by=.items[*].metadata.name
- kubectl: get pods --sort-by=name
- kubectl: get pods --sort-by=.metadata.labels
- kubectl: get pods --sort-by .spec.priority -o name
- kubectl: get pod web --sort-by=.nope
- kubectl: get pods --sort-by='{.metadata.name'
- kubectl: get pods --sort-by=.spec.containers[*].image -o name
- kubectl: get pods --sort=.metadata.name
- kubectl: get pods --chunk-size=1
---
name: practice-selectors
about: Selectors, right and wrong.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: node02, labels: {disk: hdd}}, status: {allocatable: {cpu: '8', memory: 16Gi}}}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: web, labels: {app: web, env: prod}}
  spec:
    containers: [{name: main, image: nginx, resources: {requests: {cpu: 100m}}}]
    nodeName: node01
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: db, labels: {app: db}}
  spec:
    containers: [{name: main, image: nginx}]
    nodeName: node02
steps:
- kubectl: get pods -l app=web env=prod
- kubectl: get pods -l app=web,app=db
- kubectl: get pods -l 'app in (web, db),env notin (dev)'
- kubectl: get pods -l 'app=web && env=prod'
- kubectl: get pods -l 'app=web|db'
- kubectl: get pods -l 'app=w*'
- kubectl: get pods -l 'app not in (web)'
- kubectl: get pods -l 'app In (web)'
- kubectl: get pods -l 'app exists'
- kubectl: get pods -l ''
- kubectl: get pods --labels app=web
- kubectl: get pods --field-selector status.phase=running
- kubectl: get pods --field-selector 'status.phase in (Running)'
- kubectl: get pods --field-selector spec.schedulerName=default-scheduler,spec.restartPolicy=Always
- kubectl: get nodes --field-selector metadata.name!=node01
- kubectl: get pods --field-selector metadata.labels.app=web
---
name: practice-run-flags
about: Flags of run from courses.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
  ---
  {apiVersion: v1, kind: Namespace, metadata: {name: dev}}
steps:
- kubectl: run a --image nginx --port 80 --expose
- kubectl: run b --image=nginx -l tier=db,env=dev --env A=1 --env B=2 --annotations=note=x
- kubectl: get pod b -o jsonpath={.metadata.labels}{.spec.containers[0].env}{.metadata.annotations}
- kubectl: run c --image=busybox --restart=OnFailure sleep 1000
- kubectl: get pod c -o jsonpath={.spec.containers[0].args}{.spec.restartPolicy}
- kubectl: run d --image=busybox --command sleep 1000 --dry-run=client -o jsonpath={.spec.containers[0]}
- kubectl: run pod e --image=nginx
- kubectl: run f --image=nginx --dry-run client
- kubectl: run g --image=nginx --privileged --dry-run=client -o jsonpath={.spec}
- kubectl: run h --image=nginx --port=80 --expose --dry-run=client -o name
- kubectl: run i --image=nginx --expose
- kubectl: run j --image=nginx --generator=run-pod/v1
- kubectl: run k --image=nginx -t
- kubectl: run l --image=nginx --port=99999
- kubectl: run my.pod --image=nginx
---
name: practice-run-overrides
about: Scheduling fields through overrides.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: node02, labels: {disk: hdd}}, status: {allocatable: {cpu: '8', memory: 16Gi}}}
steps:
- kubectl: run a --image=nginx --overrides='{"spec":{"nodeSelector":{"disk":"ssd"}}}' -o name
- kubectl: run b --image=nginx --override-type=strategic --overrides='{"spec":{"containers":[{"name":"b","resources":{"requests":{"cpu":"6"}}}]}}'
- kubectl: run c --image=nginx --override-type=json --overrides='[{"op":"add","path":"/spec/nodeName","value":"node01"}]'
- kubectl: run d --image=nginx --overrides='{"spec":{"priorityClassName":"gold"}}'
- kubectl: run e --image=nginx --overrides='{"spec":{"tolerations":{"operator":"Exists"}}}'
- kubectl: 'run f --image=nginx --overrides=''spec: {nodeName: node01}'''
- kubectl: run g --image=nginx --override-type=yaml --overrides={}
- kubectl: run h --image=nginx --overrides='{"nodeName":"node01"}' --dry-run=client -o jsonpath={.spec.nodeName}
- kubectl: get pods -o wide
---
name: practice-create-flags
about: Flags of create from courses.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
  ---
  {apiVersion: v1, kind: Namespace, metadata: {name: dev}}
steps:
- kubectl: create deploy a --image=nginx -r 2 --port=80 -n dev
- kubectl: create deploy b --image=nginx --labels=a=b
- kubectl: create deploy my.app --image=registry.example.com:5000/team/my_app:1.0 --dry-run=client -o jsonpath={.spec.template.spec.containers}
- kubectl: create deploy c --image=nginx --image=nginx:1.28
- kubectl: create deploy d --image=busybox sleep 100
- kubectl: create deploy e --image=nginx --save-config -o name
- kubectl: create deployments f --image=nginx
- kubectl: create daemonset g --image=nginx
- kubectl: create rs h
- kubectl: create namespaces x
- kubectl: create ns a b
- kubectl: create ns x -n dev
- kubectl: create deploy --image=nginx --name=i
---
name: practice-create-policies
about: Classes, budgets and quotas from flags.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
  ---
  {apiVersion: v1, kind: Namespace, metadata: {name: dev}}
steps:
- kubectl: create priorityclass a
- kubectl: create priorityclass b --value=1000 --global-default
- kubectl: create priorityclass c --value=10 --preemption-policy=never
- kubectl: create priorityclass system-mine --value=10
- kubectl: create priorityclass d --value=3000000000
- kubectl: create priorityclass e --value 5 --global-default false
- kubectl: get pc --sort-by=.value
- kubectl: create poddisruptionbudget p --selector=app=web --min-available=150%
- kubectl: create pdb q --selector=app=web --max-unavailable=-1
- kubectl: create pdb r -l app=web --max-unavailable=1
- kubectl: create pdb s --selector=app!=web --max-unavailable=1
- kubectl: create resourcequota t --hard=requests.cpu=1,limits.memory=1G,count/pods=3 -n dev
- kubectl: create quota u --hard=gpu=1
- kubectl: create quota v --hard=memory=1GB
- kubectl: create quota w --hard=pods=1 --scopes=Nope
- kubectl: get quota -n dev
---
name: practice-expose
about: Services from flags.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: web, labels: {app: web, env: prod}}
  spec:
    containers: [{name: main, image: nginx, resources: {requests: {cpu: 100m}}}]
    nodeName: node01
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: api, labels: {app: api}}
  spec:
    replicas: 1
    selector: {matchLabels: {app: api}}
    template:
      metadata: {labels: {app: api}}
      spec:
        containers: [{name: main, image: nginx}]
steps:
- kubectl: expose pod web --port=6379 --name web-service
- kubectl: expose deploy api --port=80 --type=nodeport
- kubectl: expose deploy api --port=80 --name=a --protocol=UDP --target-port=http -l x=y
- kubectl: expose deploy/api --port=80 --name=headless --cluster-ip=None
- kubectl: expose deploy api --port=80 --name=1st
- kubectl: expose svc web-service --port=443 --name=secure
- kubectl: expose deploy api --port=80 --node-port=30080
- kubectl: expose deploy api --port=80 --name=b --selector=app=web --dry-run=client -o jsonpath={.spec}
- kubectl: create service nodeport c --tcp=80:80 --node-port=80
- kubectl: create service clusterip d --clusterip=None
- kubectl: create service loadbalancer e --tcp=80:80 --dry-run=client
- kubectl: create service externalname f --external-name example.com
- kubectl: get svc a headless secure --show-labels
---
name: practice-scale
about: Spellings of scale.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: api, labels: {app: api}}
  spec:
    replicas: 1
    selector: {matchLabels: {app: api}}
    template:
      metadata: {labels: {app: api}}
      spec:
        containers: [{name: main, image: nginx}]
  ---
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: old, labels: {app: old}}
  spec:
    replicas: 1
    selector: {matchLabels: {app: old}}
    template:
      metadata: {labels: {app: old}}
      spec:
        containers: [{name: main, image: nginx}]
steps:
- kubectl: scale --replicas 2 deployment.apps/api
- kubectl: scale deploy api old --replicas=1
- kubectl: scale deploy api replicas=3
- kubectl: scale deploy api --replica=3
- kubectl: scale deploy api -r 3
- kubectl: scale api --replicas=3
- kubectl: scale rs old --replicas=2 --timeout=5s
- kubectl: scale deploy,rs -l app=old --replicas=1
- kubectl: scale deploy api --replicas=3 -o jsonpath={.spec.replicas}
- kubectl: scale deploy api --replicas=1 --dry-run=server
- kubectl: scale deploy api --replicas=1.5
- kubectl: scale deploy --all -A --replicas=0
---
name: practice-set
about: Spellings of set.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: web, labels: {app: web, env: prod}}
  spec:
    containers: [{name: main, image: nginx, resources: {requests: {cpu: 100m}}}]
    nodeName: node01
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: api, labels: {app: api}}
  spec:
    replicas: 1
    selector: {matchLabels: {app: api}}
    template:
      metadata: {labels: {app: api}}
      spec:
        containers: [{name: main, image: nginx}]
steps:
- kubectl: set image deployment api main=nginx:1.28 -o name
- kubectl: set image deploy api nginx:1.29
- kubectl: set image deploy api main=
- kubectl: set image deploy --all main=nginx:1.29 --dry-run=server
- kubectl: set resources deploy api -c=main --limits=cpu=200m,memory=512Mi
- kubectl: set resources deploy api --limits=cpu=0,memory=0
- kubectl: get deploy api -o jsonpath={.spec.template.spec.containers[0].resources}
- kubectl: set resources pod web --requests=cpu=1
- kubectl: set resources deploy api --requests=gpu=1
- kubectl: set resources deploy api --requests=cpu:1
- kubectl: set env deploy/api -e A=1 B=2
- kubectl: set env deploy/api --list
- kubectl: set env deploy/api A=2 --overwrite=false
- kubectl: set env deploy/api A-
- kubectl: set env deploy/api
- kubectl: set env pod/web A=1
---
name: practice-rollout
about: Spellings of rollout.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: api, labels: {app: api}}
  spec:
    replicas: 1
    selector: {matchLabels: {app: api}}
    template:
      metadata: {labels: {app: api}}
      spec:
        containers: [{name: main, image: nginx}]
  ---
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: agent, labels: {app: agent}}
  spec:
    selector: {matchLabels: {app: agent}}
    template:
      metadata: {labels: {app: agent}}
      spec:
        containers: [{name: main, image: nginx}]
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, labels: {app: db}}
  spec:
    replicas: 1
    selector: {matchLabels: {app: db}}
    template:
      metadata: {labels: {app: db}}
      spec:
        containers: [{name: main, image: nginx}]
steps:
- kubectl: rollout status api
- kubectl: rollout undo deploy api
- kubectl: rollout status deploy api --revision=2
- kubectl: rollout status deploy/api ds/agent
- kubectl: rollout status deploy -l app=api -w
- kubectl: rollout history sts db
- kubectl: rollout history ds agent --revision=1
- kubectl: rollout history deploy api -o name
- kubectl: rollout restart deploy -l app=api
- kubectl: rollout undo deploy api --dry-run=client
- kubectl: rollout undo deploy api --dry-run=server
- kubectl: rollout undo deploy api --revision=1
- kubectl: rollout undo sts db
- kubectl: rollout pause sts db
- kubectl: rollout restart deploy --all
- kubectl: rollout restart node node01
---
name: practice-delete
about: Spellings of delete.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
  ---
  {apiVersion: v1, kind: Namespace, metadata: {name: dev}}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: web, labels: {app: web, env: prod}}
  spec:
    containers: [{name: main, image: nginx, resources: {requests: {cpu: 100m}}}]
    nodeName: node01
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: db, labels: {app: db}}
  spec:
    containers: [{name: main, image: nginx}]
    nodeName: node02
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: api, labels: {app: api}}
  spec:
    replicas: 1
    selector: {matchLabels: {app: api}}
    template:
      metadata: {labels: {app: api}}
      spec:
        containers: [{name: main, image: nginx}]
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: a}
  spec:
    containers: [{name: main, image: nginx}]
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: b}
  spec:
    containers: [{name: main, image: nginx}]
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: c}
  spec:
    containers: [{name: main, image: nginx}]
steps:
- kubectl: delete pod a,b
- kubectl: delete po a --force=true --wait=false
- kubectl: delete pod b --now --grace-period=5
- kubectl: delete pod b --grace-period=1 --force
- kubectl: delete pod c --grace-period 0 --force -o name
- kubectl: delete deploy api --cascade=foreground --dry-run=client
- kubectl: delete deploy api --cascade=nope
- kubectl: delete pod all
- kubectl: delete --all pods -n dev
- kubectl: delete --all
- kubectl: delete pods -A
- kubectl: delete deploy/api svc/api
- kubectl: delete pod web -n dev
- kubectl: delete taint node01
- kubectl: delete ns kube-system
- kubectl: delete pod -l app=db --dry-run=client
---
name: practice-taint
about: Taints as people mistype them.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: node02, labels: {disk: hdd}}, status: {allocatable: {cpu: '8', memory: 16Gi}}}
steps:
- kubectl: taint nodes node01 spray=mortein:NoSchedule --overwrite=true
- kubectl: taint nodes node01 spray=mortein:NoSchedule -
- kubectl: 'taint nodes node01 spray=mortein: NoSchedule'
- kubectl: taint nodes node01 spray:mortein=NoSchedule
- kubectl: taint nodes node01 spray=mortein-
- kubectl: taint nodes node01,node02 a=b:NoSchedule
- kubectl: taint nodes node02 a=b:NoSchedule,c=d:NoSchedule
- kubectl: taint nodes node02 node-role.kubernetes.io/master:NoSchedule-
- kubectl: taint nodes node02 nvidia.com/gpu=:NoSchedule
- kubectl: taint Node node02 x=y:NoSchedule
- kubectl: taint node/node01 node/node02 z:NoSchedule
- kubectl: taint node node02 key=a/b:NoSchedule
- kubectl: taint node node02 node.kubernetes.io/unschedulable:NoSchedule --dry-run=server -o name
- kubectl: untaint node node01 spray
- kubectl: get taints
- kubectl: taint node node01 --list
---
name: practice-label
about: Labels as people mistype them.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: node02, labels: {disk: hdd}}, status: {allocatable: {cpu: '8', memory: 16Gi}}}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: web, labels: {app: web, env: prod}}
  spec:
    containers: [{name: main, image: nginx, resources: {requests: {cpu: 100m}}}]
    nodeName: node01
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: api, labels: {app: api}}
  spec:
    replicas: 1
    selector: {matchLabels: {app: api}}
    template:
      metadata: {labels: {app: api}}
      spec:
        containers: [{name: main, image: nginx}]
steps:
- kubectl: label node node01 size=Large,color=blue
- kubectl: label nodes node01,node02 a=b
- kubectl: label node node01 disk=ssd-
- kubectl: label node node01 -disk
- kubectl: label node node01 --overwrite disk=nvme
- kubectl: label node node01 'node-role.kubernetes.io/worker=""'
- kubectl: label node node01 kubernetes.io/hostname-
- kubectl: label deploy api tier=back -o jsonpath={.metadata.labels}
- kubectl: label pod,deploy -l app x=1
- kubectl: label pod web a=1 a=2
- kubectl: label node node01 disk- --dry-run=client
- kubectl: label pods --field-selector metadata.name=web y=1
- kubectl: label all -l app=web z=1
- kubectl: annotate node node01 'bad key=1'
- kubectl: annotate pod web a=1 --overwrite a=2
- kubectl: label pod web app=web new=1
---
name: practice-drain
about: Spellings of cordon and drain.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: node02, labels: {disk: hdd}}, status: {allocatable: {cpu: '8', memory: 16Gi}}}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: web, labels: {app: web, env: prod}}
  spec:
    containers: [{name: main, image: nginx, resources: {requests: {cpu: 100m}}}]
    nodeName: node01
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: cache}
  spec:
    containers: [{name: main, image: nginx}]
    nodeName: node02
    volumes: [{name: v, emptyDir: {}}]
steps:
- kubectl: cordon nodes/node01 node02
- kubectl: uncordon node01,node02
- kubectl: uncordon --selector disk=ssd
- kubectl: drain node node02
- kubectl: drain node02 --force
- kubectl: drain node02 --ignore-daemonset
- kubectl: drain node02 --force --delete-emptydir-data=true --skip-wait-for-delete-timeout=1 --chunk-size=10
- kubectl: drain node01 --force --dry-run=server
- kubectl: drain node01 --ignore-daemonsets true
- kubectl: get nodes
- kubectl: cordon node01 -o name
- kubectl: uncordon node01 node02
---
name: practice-patch-pod
about: What a patch may do to a running pod.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: node02, labels: {disk: hdd}}, status: {allocatable: {cpu: '8', memory: 16Gi}}}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: web, labels: {app: web, env: prod}}
  spec:
    containers: [{name: main, image: nginx, resources: {requests: {cpu: 100m}}}]
    nodeName: node01
steps:
- kubectl: patch pod web -p '{"spec":{"nodeName":"node02"}}'
- kubectl: patch pod web -p '{"spec":{"tolerations":[{"key":"a","operator":"Exists"}]}}'
- kubectl: patch pod web --type=json -p='[{"op":"add","path":"/spec/tolerations/-","value":{"key":"a","operator":"Exists"}}]'
- kubectl: patch pod web -p '{"spec":{"priorityClassName":"high"}}'
- kubectl: patch pod web -p '{"spec":{"containers":[{"image":"redis"}]}}'
- kubectl: patch pod web --type=merge -p '{"spec":{"activeDeadlineSeconds":500}}'
- kubectl: patch pod web -p '{"metadata":{"labels":{"a":1}}}'
- kubectl: patch pod web -p '{"metadata":{"finalizers":null}}'
- kubectl: patch pod web -p '[{"op":"remove","path":"/metadata/labels/env"}]'
- kubectl: patch pod web --type=json -p '[{"op":"replace","path":"/metadata/labels/nope","value":"x"}]'
- kubectl: patch pod web --type=json -p '[{"op":"add","path":"/metadata/labels/example.com/a","value":"x"}]'
- kubectl: patch pod web --patch-file nope.yaml
- kubectl: patch pod -l app=web -p {}
---
name: practice-patch-deployment
about: Patches of a Deployment from blog posts.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: api, labels: {app: api}}
  spec:
    replicas: 1
    selector: {matchLabels: {app: api}}
    template:
      metadata: {labels: {app: api}}
      spec:
        containers: [{name: main, image: nginx}]
steps:
- kubectl: patch deploy api -p '{"spec":{"replicas":"2"}}'
- kubectl: patch deploy api -p '{"spec":{"strategy":{"type":"Recreate"}}}'
- kubectl: patch deploy api -p '{"spec":{"strategy":{"$retainKeys":["type"],"type":"Recreate"}}}'
- kubectl: patch deploy api -p '{"spec":{"nodeSelector":{"disk":"ssd"}}}'
- kubectl: patch deploy api -p '{"spec":{"selector":{"matchLabels":{"app":"x"}}}}'
- kubectl: patch deploy api --subresource=scale --type=merge -p '{"spec":{"replicas":2}}'
- kubectl: patch deploy api -p '{"spec":{"template":{"spec":{"priorityClassName":"missing"}}}}'
- kubectl: get deploy api
- kubectl: patch deploy api --type=merge -p '{"spec":{"template":{"spec":{"containers":[{"name":"main"}]}}}}'
- kubectl: patch deploy api -p '{"spec":{"template":{"spec":{"containers":[{"name":"main","$patch":"delete"}]}}}}'
- kubectl: patch pc system-node-critical -p '{"value":1}'
- kubectl: patch deploy api --type=JSON -p '[]'
---
name: practice-wait
about: Spellings of wait.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: web, labels: {app: web, env: prod}}
  spec:
    containers: [{name: main, image: nginx, resources: {requests: {cpu: 100m}}}]
    nodeName: node01
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: api, labels: {app: api}}
  spec:
    replicas: 1
    selector: {matchLabels: {app: api}}
    template:
      metadata: {labels: {app: api}}
      spec:
        containers: [{name: main, image: nginx}]
steps:
- kubectl: wait --for condition=ready pod -l app=web --timeout 5s
- kubectl: wait --for=condition=Ready nodes --all
- kubectl: wait --for=condition=PodScheduled=true pod web
- kubectl: wait --for=condition=Ready=false pod/web --timeout=0
- kubectl: wait --for=create pod/web
- kubectl: wait --for=jsonpath='{.status.readyReplicas}'=1 deploy/api
- kubectl: wait --for=jsonpath='{.spec.nodeName}' pod/web
- kubectl: wait --for=jsonpath='{.status.conditions[?(@.type=="Ready")].status}=True' pod/web
- kubectl: wait --for=ready pod/web
- kubectl: wait --for=condition=Ready pod/nope
- kubectl: wait --for=condition=Ready pod
- kubectl: wait --for=delete pod -l app=nope
- kubectl: wait --for=condition=Ready pod/web -o name
---
name: practice-looking
about: Spellings of describe, explain and events.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: web, labels: {app: web, env: prod}}
  spec:
    containers: [{name: main, image: nginx, resources: {requests: {cpu: 100m}}}]
    nodeName: node01
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: api, labels: {app: api}}
  spec:
    replicas: 1
    selector: {matchLabels: {app: api}}
    template:
      metadata: {labels: {app: api}}
      spec:
        containers: [{name: main, image: nginx}]
steps:
- kubectl: describe no/node01 po/web
- kubectl: describe pod web -o yaml
- kubectl: describe pod web -A
- kubectl: describe web
- kubectl: describe all
- kubectl: describe pods -l app=nope
- kubectl: explain pods.spec.nodeName --api-version=v1
- kubectl: explain deployments.apps.spec
- kubectl: explain deploy.spec --recursive=true --output=plaintext-openapiv2
- kubectl: explain pod spec
- kubectl: explain Pod.Spec
- kubectl: explain taint
- kubectl: events --for=pod/web --no-headers
- kubectl: get ev --sort-by=.lastTimestamp --field-selector type=Warning
- kubectl: get events --field-selector source=default-scheduler,involvedObject.kind=Pod
- kubectl: api-resources --namespaced=false --sort-by=name
- kubectl: version -o json
---
name: practice-affinity-shapes
about: Node affinity with a list for a map, and the reverse.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p0}
    spec:
      containers: [{name: main, image: nginx}]
      affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{nodeSelectorTerms: []}]}}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p1}
    spec:
      containers: [{name: main, image: nginx}]
      affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: {matchExpressions: []}}}}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p2}
    spec:
      containers: [{name: main, image: nginx}]
      affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: disk, operator: In, values: ssd}]}]}}}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p3}
    spec:
      containers: [{name: main, image: nginx}]
      affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: disk, operator: Equal, value: ssd}]}]}}}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p4}
    spec:
      containers: [{name: main, image: nginx}]
      affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: cores, operator: Gt, values: [4]}]}]}}}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p5}
    spec:
      containers: [{name: main, image: nginx}]
      affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: disk, operator: In, values: ["ssd, hdd"]}]}]}}}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p6}
    spec:
      containers: [{name: main, image: nginx}]
      affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: disk, operator: Exists, values: []}]}]}}}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p7}
    spec:
      containers: [{name: main, image: nginx}]
      affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchLabels: {disk: ssd}}]}}}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p8}
    spec:
      containers: [{name: main, image: nginx}]
      affinity: {nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: "50", preference: {}}]}}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p9}
    spec:
      containers: [{name: main, image: nginx}]
      affinity: {nodeAntiAffinity: {}}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p10}
    spec:
      containers: [{name: main, image: nginx}]
      affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: disk, operator: In, values: [ssd, null]}]}]}}}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p11}
    spec:
      containers: [{name: main, image: nginx}]
      affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: cores, operator: Gt, values: ["1.5"]}]}]}}}
---
name: practice-pod-affinity-shapes
about: Pod affinity terms in the wrong shape.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: web, labels: {app: web, env: prod}}
  spec:
    containers: [{name: main, image: nginx, resources: {requests: {cpu: 100m}}}]
    nodeName: node01
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p0}
    spec:
      containers: [{name: main, image: nginx}]
      affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{weight: 100, podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: zone}}]}}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p1}
    spec:
      containers: [{name: main, image: nginx}]
      affinity: {podAntiAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 100, labelSelector: {matchLabels: {app: web}}, topologyKey: zone}]}}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p2}
    spec:
      containers: [{name: main, image: nginx}]
      affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}}, {topologyKey: zone}]}}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p3}
    spec:
      containers: [{name: main, image: nginx}]
      affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {app: web}, topologyKey: zone}]}}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p4}
    spec:
      containers: [{name: main, image: nginx}]
      affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: "disk=ssd"}]}}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p5}
    spec:
      containers: [{name: main, image: nginx}]
      affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: disk, namespaces: ["*"]}]}}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p6}
    spec:
      containers: [{name: main, image: nginx}]
      affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchExpressions: [{key: a, operator: Gt, values: ["1"]}]}, topologyKey: disk}]}}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p7}
    spec:
      containers: [{name: main, image: nginx}]
      affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: disk}]}}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p8}
    spec:
      containers: [{name: main, image: nginx}]
      affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {}, topologyKey: disk}]}}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p9}
    spec:
      containers: [{name: main, image: nginx}]
      affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: disk, matchLabelKeys: [app]}]}}
---
name: practice-toleration-shapes
about: Tolerations as people mistype them.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p0}
    spec:
      containers: [{name: main, image: nginx}]
      tolerations: [{key: a, operator: Equals, value: b}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p1}
    spec:
      containers: [{name: main, image: nginx}]
      tolerations: [{key: a, value: true}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p2}
    spec:
      containers: [{name: main, image: nginx}]
      tolerations: [{key: "a=b", effect: NoSchedule}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p3}
    spec:
      containers: [{name: main, image: nginx}]
      tolerations: ["a=b:NoSchedule"]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p4}
    spec:
      containers: [{name: main, image: nginx}]
      tolerations: [{}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p5}
    spec:
      containers: [{name: main, image: nginx}]
      tolerations: [null]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p6}
    spec:
      containers: [{name: main, image: nginx}]
      tolerations: [{key: a}, {operator: Equal}, {value: b}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p7}
    spec:
      containers: [{name: main, image: nginx}]
      tolerations: [{operator: Exists, effect: NoExecute, tolerationSeconds: 5m}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p8}
    spec:
      containers: [{name: main, image: nginx}]
      tolerations: [{operator: Exists, tolerationSeconds: 5}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p9}
    spec:
      containers: [{name: main, image: nginx}]
      tolerations: [{key: "*", operator: Exists}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p10}
    spec:
      containers: [{name: main, image: nginx}]
      tolerations: [{key: a, operator: Exists, value: ""}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p11}
    spec:
      containers: [{name: main, image: nginx}]
      tolerations: [{key: a, operator: Exists, effect: NoExecute, tolerationSeconds: 60.0}]
---
name: practice-quantities
about: Quantities as people write them.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: c0}
    spec:
      containers: [{name: main, image: nginx, resources: {requests: {memory: 512MB}}}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: c1}
    spec:
      containers: [{name: main, image: nginx, resources: {requests: {memory: 1.5Gi, cpu: .5}}}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: c2}
    spec:
      containers: [{name: main, image: nginx, resources: {requests: {memory: 1gi}}}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: c3}
    spec:
      containers: [{name: main, image: nginx, resources: {requests: {memory: "1 Gi"}}}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: c4}
    spec:
      containers: [{name: main, image: nginx, resources: {requests: {cpu: 0.0001, memory: 129e6}}}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: c5}
    spec:
      containers: [{name: main, image: nginx, resources: {requests: {CPU: 1}}}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: c6}
    spec:
      containers: [{name: main, image: nginx, resources: {requests: {memory: 64K}}}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: c7}
    spec:
      containers: [{name: main, image: nginx, resources: {limits: {nvidia.com/gpu: 0.5}}}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: c8}
    spec:
      containers: [{name: main, image: nginx, resources: {requests: {storage: 1Gi}}}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: c9}
    spec:
      containers: [{name: main, image: nginx, resources: {requests: {cpu: ""}}}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: c10}
    spec:
      containers: [{name: main, image: nginx, resources: {requests: {cpu: null}}}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: c11}
    spec:
      containers: [{name: main, image: nginx, resources: {requests: [{cpu: 1}]}}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: c12}
    spec:
      containers: [{name: main, image: nginx, resources: {requests: {cpu: 100M}}}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: c13}
    spec:
      containers: [{name: main, image: nginx, resources: {limits: {hugepages-2Mi: 4Mi}}}]
- kubectl: get pods -o custom-columns=N:.metadata.name,R:.spec.containers[0].resources.requests,Q:.status.qosClass
---
name: practice-containers
about: Container fields from tutorials, right and wrong.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: c0}
    spec:
      containers: [{name: main, image: nginx, command: sleep 100}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: c1}
    spec:
      containers: [{name: main, image: nginx, command: [sleep, 100]}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: c2}
    spec:
      containers: [{name: main, image: nginx, ports: [80]}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: c3}
    spec:
      containers: [{name: main, image: nginx, ports: [{containerPort: "80"}]}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: c4}
    spec:
      containers: [{name: main, image: nginx, ports: [{containerPort: 80, protocol: tcp}]}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: c5}
    spec:
      containers: [{name: main, image: nginx, ports: [{containerPort: 80, name: a-very-long-port-name}]}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: c6}
    spec:
      containers: [{name: main, image: nginx, env: {A: b}}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: c7}
    spec:
      containers: [{name: main, image: nginx, env: [{name: A, value: 1}]}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: c8}
    spec:
      containers: [{name: main, image: nginx, volumeMounts: [{name: data, mountPath: /data}]}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: c9}
    spec:
      containers: [{name: main, image: nginx, livenessProbe: {httpGet: {path: /}}}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: c10}
    spec:
      containers: [{name: main, image: nginx, readinessProbe: {initialDelaySeconds: 5}}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: c11}
    spec:
      containers: [{name: main, image: nginx, livenessProbe: {tcpSocket: {port: "80"}, successThreshold: 2}}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: c12}
    spec:
      containers: [{name: main, image: nginx, lifecycle: {preStop: {}}}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: c13}
    spec:
      containers: [{name: main, image: nginx, securityContext: {privileged: true, allowPrivilegeEscalation: false}}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: c14}
    spec:
      containers: [{name: main, image: nginx, restartPolicy: Never}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: c15}
    spec:
      containers: [{name: main, image: nginx, securityContext: {runAsUser: -1}}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: c16}
    spec:
      containers: [{name: main, image: nginx, envFrom: [{}]}]
---
name: practice-pod-fields
about: Pod fields from tutorials, right and wrong.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p0}
    spec:
      containers: [{name: main, image: nginx}]
      nodeName: Node01
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p1}
    spec:
      containers: [{name: main, image: nginx}]
      nodeSelector: disk=ssd
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p2}
    spec:
      containers: [{name: main, image: nginx}]
      nodeSelector: {disk: }
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p3}
    spec:
      containers: [{name: main, image: nginx}]
      nodeSelector: {matchLabels: {disk: ssd}}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p4}
    spec:
      containers: [{name: main, image: nginx}]
      priority: 100
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p5}
    spec:
      containers: [{name: main, image: nginx}]
      preemptionPolicy: Never
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p6}
    spec:
      containers: [{name: main, image: nginx}]
      restartPolicy: never
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p7}
    spec:
      containers: [{name: main, image: nginx}]
      schedulerName: My_Scheduler
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p8}
    spec:
      containers: [{name: main, image: nginx}]
      nodeName: node01
      schedulingGates: [{name: a}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p9}
    spec:
      containers: [{name: main, image: nginx}]
      initContainers: [{name: main, image: busybox}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p10}
    spec:
      containers: [{name: main, image: nginx}]
      dnsPolicy: None
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p11}
    spec:
      containers: [{name: main, image: nginx}]
      hostname: my.host
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p12}
    spec:
      containers: [{name: main, image: nginx}]
      terminationGracePeriodSeconds: -1
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p13}
    spec:
      containers: [{name: main, image: nginx}]
      overhead: {cpu: 100m}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p14}
    spec:
      containers: [{name: main, image: nginx}]
      volumes: [{name: v}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p15}
    spec:
      containers: [{name: main, image: nginx}]
      hostAliases: [{ip: nope}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p16}
    spec:
      containers: [{name: main, image: nginx}]
      securityContext: {fsGroup: -5}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p17}
    spec:
      containers: [{name: main, image: nginx}]
      initContainers: [{name: i, image: a, readinessProbe: {exec: {command: [a]}}}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p18}
    spec:
      containers: [{name: main, image: nginx}]
      os: {name: Linux}
---
name: practice-workload-fields
about: Workloads with a field of another kind.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
steps:
- apply: |
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: a, labels: {app: a}}
    spec:
      replicas: 1
      selector: {matchLabels: {app: a}}
      template:
        metadata: {labels: {app: a}}
        spec:
          containers: [{name: main, image: nginx}]
- apply: |
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: b, labels: {app: b}}
    spec:
      strategy: {}
      selector: {matchLabels: {app: b}}
      template:
        metadata: {labels: {app: b}}
        spec:
          containers: [{name: main, image: nginx}]
- apply: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: c, labels: {app: c}}
    spec:
      replicas: 2
      selector: {matchLabels: {app: c}}
      template:
        metadata: {labels: {app: c}}
        spec:
          containers: [{name: main, image: nginx}]
          restartPolicy: Never
- apply: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: d, labels: {app: d}}
    spec:
      strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 0}}
      selector: {matchLabels: {app: d}}
      template:
        metadata: {labels: {app: d}}
        spec:
          containers: [{name: main, image: nginx}]
- apply: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: e, labels: {app: e}}
    spec:
      strategy: {rollingUpdate: {maxSurge: "1"}}
      selector: {matchLabels: {app: e}}
      template:
        metadata: {labels: {app: e}}
        spec:
          containers: [{name: main, image: nginx}]
- apply: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: f, labels: {app: f}}
    spec:
      strategy: Recreate
      selector: {matchLabels: {app: f}}
      template:
        metadata: {labels: {app: f}}
        spec:
          containers: [{name: main, image: nginx}]
- apply: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: g, labels: {app: g}}
    spec:
      minReadySeconds: 700
      selector: {matchLabels: {app: g}}
      template:
        metadata: {labels: {app: g}}
        spec:
          containers: [{name: main, image: nginx}]
- apply: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: h, labels: {app: h}}
    spec:
      replicas: 2
      selector: {matchLabels: {app: h}}
      template:
        metadata: {labels: {app: h}}
        spec:
          containers: [{name: main, image: nginx}]
          activeDeadlineSeconds: 5
- apply: |
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: i, labels: {app: i}}
    spec:
      podManagementPolicy: parallel
      selector: {matchLabels: {app: i}}
      template:
        metadata: {labels: {app: i}}
        spec:
          containers: [{name: main, image: nginx}]
- apply: |
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: j.k, labels: {app: j.k}}
    spec:
      selector: {matchLabels: {app: j.k}}
      template:
        metadata: {labels: {app: j.k}}
        spec:
          containers: [{name: main, image: nginx}]
- apply: |
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: l, labels: {app: l}}
    spec:
      updateStrategy: {rollingUpdate: {maxSurge: 1}}
      selector: {matchLabels: {app: l}}
      template:
        metadata: {labels: {app: l}}
        spec:
          containers: [{name: main, image: nginx}]
- apply: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: m, labels: {app: m}}
    spec:
      replicas:
      selector: {matchLabels: {app: m}}
      template:
        metadata: {labels: {app: m}}
        spec:
          containers: [{name: main, image: nginx}]
- apply: |
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: o, labels: {app: o}}
    spec:
      updateStrategy: {type: Recreate}
      selector: {matchLabels: {app: o}}
      template:
        metadata: {labels: {app: o}}
        spec:
          containers: [{name: main, image: nginx}]
- apply: |
    apiVersion: apps/v1
    kind: ReplicaSet
    metadata: {name: p, labels: {app: p}}
    spec:
      selector: {app: p}
      template:
        metadata: {labels: {app: p}}
        spec:
          containers: [{name: main, image: nginx}]
- apply: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: q, labels: {app: q}}
    spec:
      replicas: 2
      selector: {}
      template:
        metadata: {labels: {app: q}}
        spec:
          containers: [{name: main, image: nginx}]
---
name: practice-headers
about: Wrong apiVersion, kind and metadata.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
steps:
- apply: |
    apiVersion: v1
    kind: pod
    metadata: {name: a}
    spec:
      containers: [{name: main, image: nginx}]
- apply: |
    apiVersion: V1
    kind: Pod
    metadata: {name: a}
    spec:
      containers: [{name: main, image: nginx}]
- apply: |
    apiVersion: apps/v1
    kind: Pod
    metadata: {name: a}
    spec:
      containers: [{name: main, image: nginx}]
- apply: |
    apiVersion: core/v1
    kind: Pod
    metadata: {name: a}
    spec:
      containers: [{name: main, image: nginx}]
- apply: |
    apiversion: v1
    kind: Pod
    metadata: {name: a}
    spec:
      containers: [{name: main, image: nginx}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {generateName: a-}
    spec:
      containers: [{name: main, image: nginx}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: 123}
    spec:
      containers: [{name: main, image: nginx}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: b, labels: {version: 1.0}}
    spec:
      containers: [{name: main, image: nginx}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: c, annotations: {scrape: true}}
    spec:
      containers: [{name: main, image: nginx}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: d, labels: [a]}
    spec:
      containers: [{name: main, image: nginx}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: e, namespace: Dev}
    spec:
      containers: [{name: main, image: nginx}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: f, namespace: ""}
    spec:
      containers: [{name: main, image: nginx}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: g, creationTimestamp: null}
    spec:
      containers: [{name: main, image: nginx}]
    status: {}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: h, creationTimestamp: yesterday}
    spec:
      containers: [{name: main, image: nginx}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: i, resourceVersion: "12", uid: abc}
    spec:
      containers: [{name: main, image: nginx}]
- apply: |+
    apiVersion: v1
    kind: Namespace
    metadata: {name: x, namespace: dev}

---
name: practice-policy-manifests
about: Classes and budgets, right and wrong.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: web, labels: {app: web, env: prod}}
  spec:
    containers: [{name: main, image: nginx, resources: {requests: {cpu: 100m}}}]
    nodeName: node01
steps:
- apply: |
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: a}
    spec: {value: 1}
- apply: |
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: b}
    value: "1000"
- apply: |
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: c}
    value: 1e6
- apply: |
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: d}
    value: 1_000
- apply: |
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: d}
    value: 2000
- apply: |
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: d}
    value: 1000
    preemptionPolicy: Never
- apply: |
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: e}
    value: 4000000000
- apply: |
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: a}
    spec: {minAvailable: "1"}
- apply: |
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: b}
    spec: {minAvailable: 0.5}
- apply: |
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: c}
    spec: {minAvailable: 1}
- apply: |
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: d}
    spec: {selector: {matchLabels: {app: web}}}
- apply: |
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: e}
    spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}, unhealthyPodEvictionPolicy: Always}
- apply: |+
    apiVersion: node.k8s.io/v1
    kind: RuntimeClass
    metadata: {name: r}

- kubectl: get pdb
- kubectl: get pc c d
---
name: practice-limit-manifests
about: Limit ranges and quotas, right and wrong.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
steps:
- apply: |
    apiVersion: v1
    kind: LimitRange
    metadata: {name: a}
    spec: {limits: [{default: {cpu: 1}}]}
- apply: |
    apiVersion: v1
    kind: LimitRange
    metadata: {name: b}
    spec: {limits: [{type: container, max: {cpu: 1}}]}
- apply: |
    apiVersion: v1
    kind: LimitRange
    metadata: {name: c}
    spec: {limits: [{type: Pod, default: {cpu: 1}}]}
- apply: |
    apiVersion: v1
    kind: LimitRange
    metadata: {name: d}
    spec: {limits: [{type: Container, min: {cpu: 2}, max: {cpu: 1}}]}
- apply: |
    apiVersion: v1
    kind: LimitRange
    metadata: {name: e}
    spec: {limits: [{type: Container, default: {cpu: 1}, defaultRequest: {cpu: 2}}]}
- apply: |
    apiVersion: v1
    kind: LimitRange
    metadata: {name: f}
    spec: {limits: [{type: Container, max: {cpu: 1}}, {type: Container, min: {cpu: 1m}}]}
- apply: |
    apiVersion: v1
    kind: ResourceQuota
    metadata: {name: a}
    spec: {hard: {requests: {cpu: 1}}}
- apply: |
    apiVersion: v1
    kind: ResourceQuota
    metadata: {name: b}
    spec: {hard: {request.cpu: 1}}
- apply: |
    apiVersion: v1
    kind: ResourceQuota
    metadata: {name: c}
    spec: {hard: {pods: 1.5}}
- apply: |
    apiVersion: v1
    kind: ResourceQuota
    metadata: {name: d}
    spec: {hard: {pods: 1}, scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: In}]}}
- apply: |
    apiVersion: v1
    kind: ResourceQuota
    metadata: {name: e}
    spec: {hard: {limits.nvidia.com/gpu: 1}}
- kubectl: get quota
---
name: practice-service-manifests
about: Services and ConfigMaps, right and wrong.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
steps:
- apply: |
    apiVersion: v1
    kind: Service
    metadata: {name: a}
    spec: {ports: [{port: 80}, {port: 443}]}
- apply: |
    apiVersion: v1
    kind: Service
    metadata: {name: b}
    spec: {ports: [{port: 80, nodePort: 30080}]}
- apply: |
    apiVersion: v1
    kind: Service
    metadata: {name: c}
    spec: {ports: [{port: 80, targetPort: "80"}]}
- apply: |
    apiVersion: v1
    kind: Service
    metadata: {name: d}
    spec: {selector: {matchLabels: {a: b}}, ports: [{port: 80}]}
- apply: |
    apiVersion: v1
    kind: Service
    metadata: {name: e}
    spec: {type: NodePort, clusterIP: None, ports: [{port: 80}]}
- apply: |
    apiVersion: v1
    kind: Service
    metadata: {name: f}
    spec: {ports: [{targetPort: 80}]}
- apply: |
    apiVersion: v1
    kind: Service
    metadata: {name: g}
    spec: {ports: [{port: 80}], externalTrafficPolicy: Local}
- apply: |
    apiVersion: v1
    kind: Service
    metadata: {name: h}
    spec: {type: NodePort, ports: [{port: 80, nodePort: 30080}]}
- apply: |
    apiVersion: v1
    kind: Service
    metadata: {name: h}
    spec: {type: ClusterIP, ports: [{port: 80}]}
- apply: |
    apiVersion: v1
    kind: Service
    metadata: {name: i}
    spec: {ports: [{port: 80}], sessionAffinity: Sticky}
- apply: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: a}
    data: {port: 80}
- apply: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: b}
    data: {"a b": c}
- apply: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: c}
    data: {a: b}
    immutable: true
- apply: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: c}
    data: {a: c}
    immutable: true
---
name: practice-file-forms
about: Files as editors and web pages leave them.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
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
    ...
- apply: |
    --- # first
    apiVersion: v1
    kind: Pod
    metadata:
      name: b
    spec:
      containers:
      - name: main
        image: nginx
    --- # second
    apiVersion: v1
    kind: Pod
    metadata:
      name: c
    spec:
      containers:
      - name: main
        image: nginx
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: d
    spec:
      containers:
      - name: main
        image: nginx
    apiVersion: v1
    kind: Pod
    metadata:
      name: e
    spec:
      containers:
      - name: main
        image: nginx
- apply: |2
        apiVersion: v1
        kind: Pod
        metadata:
          name: f
        spec:
          containers:
          - name: main
            image: nginx
- apply: "apiVersion: v1\nkind: Pod\nmetadata:\n  name: g\nspec:\n  containers:\n  - name: main\n    image:\tnginx\n"
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: h
    spec:
      containers:
      - name: main
        image: nginx:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: i
    spec:
      containers:
      - name: main
        image: {{ .Values.image }}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: j
    spec:
      containers:
      - name: main
        image: ${IMAGE}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: !!str 5
    spec:
      containers:
      - name: main
        image: nginx
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: l
    spec:
      containers:
      -name: main
        image: nginx
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: m
    spec:
      containers:
      - name: main
        image: "nginx "
- apply: |
    ```yaml
    apiVersion: v1
    kind: Pod
    metadata:
      name: n
    spec:
      containers:
      - name: main
        image: nginx
    ```
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: o
    spec:
      containers:
      - name: main
        image: nginx
    EOF
- apply: "%YAML 1.1\n--- \napiVersion: v1\nkind: Pod\nmetadata:\n  name: p\nspec:\n  containers:\n  - name: main\n    image: nginx\n"
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: q
    spec:
      containers:
      - name: main
        image: nginx
      nodeSelector:
        disk:ssd
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: r
    spec:
      containers:
      - name: main
        image: nginx
      nodeSelector:
        disk: ssd# fast
- apply: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: s
    spec:
      containers:
      - name: main
        image: nginx
    ----
    apiVersion: v1
    kind: Pod
    metadata:
      name: t
    spec:
      containers:
      - name: main
        image: nginx
- kubectl: get pods
---
name: practice-json-forms
about: JSON and lists.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
steps:
- apply: |
    {"apiVersion":"v1","kind":"Pod","metadata":{"name":"a"},"spec":{"containers":[{"name":"main","image":"nginx"}]}}
    {"apiVersion":"v1","kind":"Pod","metadata":{"name":"b"},"spec":{"containers":[{"name":"main","image":"nginx"}]}}
- apply: |
    [{"apiVersion":"v1","kind":"Pod","metadata":{"name":"c"},"spec":{"containers":[{"name":"main","image":"nginx"}]}}]
- apply: |
    {"apiVersion":"v1","kind":"Pod","metadata":{"name":"d"},"spec":{"containers":[{"name":"main","image":"nginx"}]},}
- apply: |
    apiVersion: v1
    kind: PodList
    items:
    - metadata: {name: e}
      spec: {containers: [{name: main, image: nginx}]}
- apply: |
    // a pod
    {"apiVersion":"v1","kind":"Pod","metadata":{"name":"f"},"spec":{"containers":[{"name":"main","image":"nginx"}]}}
- apply: |
    {'apiVersion':'v1','kind':'Pod','metadata':{'name':'g'},'spec':{'containers':[{'name':'main','image':'nginx'}]}}
- apply: |
    kind: List
    items:
    - {"apiVersion":"v1","kind":"Pod","metadata":{"name":"h"},"spec":{"containers":[{"name":"main","image":"nginx"}]}}
- apply: |
    {"apiVersion":"v1","kind":"Pod","metadata":{"name":"i"},"spec":{"containers":[{"name":"main","image":"library\/nginx"}]}}
- kubectl: get pods
---
name: practice-apply-after-commands
about: Apply after imperative changes.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: node02, labels: {disk: hdd}}, status: {allocatable: {cpu: '8', memory: 16Gi}}}
steps:
- kubectl: create deploy api --image=nginx
- apply: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api, labels: {app: api}}
    spec:
      replicas: 1
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          containers: [{name: main, image: nginx}]
- kubectl: get deploy api -o jsonpath={.spec.template.spec.containers[*].name}
- kubectl: scale deploy api --replicas=0
- apply: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api, labels: {app: api}}
    spec:
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          containers: [{name: main, image: nginx}]
- kubectl: get deploy api -o jsonpath={.spec.replicas}
- apply: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api, labels: {app: api}}
    spec:
      replicas: 0
      strategy: {type: Recreate}
      selector: {matchLabels: {app: api}}
      template:
        metadata: {labels: {app: api}}
        spec:
          containers: [{name: main, image: nginx}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: a}
    spec:
      containers: [{name: main, image: nginx}]
      nodeSelector: {disk: nvme}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: a}
    spec:
      containers: [{name: main, image: nginx}]
      nodeSelector: {disk: ssd}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: a}
    spec:
      containers: [{name: main, image: nginx}]
      nodeSelector: {disk: nvme}
      nodeName: node01
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: a, labels: {a: b}}
    spec:
      containers: [{name: main, image: nginx}]
      nodeSelector: {disk: nvme}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: a}
    spec:
      containers: [{name: main, image: nginx}]
      nodeSelector: {disk: nvme}
- kubectl: get pod a --show-labels
---
name: practice-node-manifests
about: Nodes written by hand.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
steps:
- apply: |
    apiVersion: v1
    kind: "Node"
    metadata: {name: a}
    spec: {taints: [{key: a}]}
- apply: |
    apiVersion: v1
    kind: "Node"
    metadata: {name: b}
    spec: {taints: [{key: a, effect: NoSchedule}, {key: a, value: b, effect: NoSchedule}]}
- apply: |
    apiVersion: v1
    kind: "Node"
    metadata: {name: c}
    spec: {taints: [{key: a, operator: Exists, effect: NoSchedule}]}
- apply: |
    apiVersion: v1
    kind: "Node"
    metadata: {name: d}
    spec: {unschedulable: "true"}
- apply: |
    apiVersion: v1
    kind: "Node"
    metadata: {name: E}
    spec: {}
- apply: |
    apiVersion: v1
    kind: "Node"
    metadata: {name: f}
    spec: {podCIDR: nope}
---
name: practice-spread-shapes
about: Spread constraints as people mistype them.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p0}
    spec:
      containers: [{name: main, image: nginx}]
      topologySpreadConstraints: [{maxSkew: 1, topologyKey: disk}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p1}
    spec:
      containers: [{name: main, image: nginx}]
      topologySpreadConstraints: [{maxSkew: 1, topologyKey: disk, whenUnsatisfiable: DoNotSchedule}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p2}
    spec:
      containers: [{name: main, image: nginx}]
      topologySpreadConstraints: [{maxSkew: 1, topologyKey: "a b", whenUnsatisfiable: DoNotSchedule}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p3}
    spec:
      containers: [{name: main, image: nginx}]
      topologySpreadConstraints: [{maxSkew: 1, topologyKey: disk, whenUnsatisfiable: DoNotSchedule, nodeTaintsPolicy: honor}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p4}
    spec:
      containers: [{name: main, image: nginx}]
      topologySpreadConstraints: [{maxSkew: 1, topologyKey: disk, whenUnsatisfiable: DoNotSchedule, matchLabelKeys: [app], labelSelector: {matchLabels: {app: web}}}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p5}
    spec:
      containers: [{name: main, image: nginx}]
      topologySpreadConstraints: [{maxSkew: 1, topologyKey: disk, whenUnsatisfiable: DoNotSchedule, minDomains: 0}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p6}
    spec:
      containers: [{name: main, image: nginx}]
      topologySpreadConstraints: [{maxSkew: 1, topologyKey: disk, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: "a b"}}}]
---
name: practice-sidecar-adds-up
about: A sidecar counts beside the app, and an init container does not.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: a}
    spec:
      containers: [{name: main, image: nginx, resources: {requests: {cpu: 2}}}]
      initContainers: [{name: i, image: a, resources: {requests: {cpu: 3}}}]
- kubectl: delete pod a
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: b}
    spec:
      containers: [{name: main, image: nginx, resources: {requests: {cpu: 2}}}]
      initContainers: [{name: i, image: a, restartPolicy: Always, resources: {requests: {cpu: 3}}}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: c}
    spec:
      containers: [{name: main, image: nginx, resources: {requests: {cpu: 2}}}]
      initContainers: [{name: i, image: a, restartPolicy: Always, resources: {requests: {cpu: 1}}}, {name: j, image: a}]
- kubectl: get pod b
---
name: practice-extended-resource-by-patch
about: A node advertises a device after the pod asks for it.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: a}
    spec:
      containers: [{name: main, image: nginx, resources: {limits: {example.com/dongle: 3}}}]
- kubectl: patch node node01 --subresource=status --type=json -p '[{"op":"add","path":"/status/capacity/example.com~1dongle","value":"4"}]'
- kubectl: patch node node01 --subresource=status -p '{"status":{"allocatable":{"example.com/dongle":"4"}}}'
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: b}
    spec:
      containers: [{name: main, image: nginx, resources: {limits: {example.com/dongle: 2}}}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: c}
    spec:
      containers: [{name: main, image: nginx, resources: {requests: {ephemeral-storage: 1Pi}}}]
---
name: practice-host-network
about: hostNetwork turns container ports into host ports.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
steps:
- apply: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: a, labels: {app: a}}
    spec:
      replicas: 2
      selector: {matchLabels: {app: a}}
      template:
        metadata: {labels: {app: a}}
        spec:
          containers: [{name: main, image: nginx, ports: [{containerPort: 80}]}]
          hostNetwork: true
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: b}
    spec:
      containers: [{name: main, image: nginx, ports: [{containerPort: 81, hostPort: 82}]}]
      hostNetwork: true
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: c}
    spec:
      containers: [{name: main, image: nginx, ports: [{containerPort: 1, hostPort: 80, protocol: UDP}]}]
- kubectl: get deploy a -o jsonpath={.spec.template.spec.containers[0].ports}
---
name: practice-tolerate-everything
about: A blanket toleration passes a cordon, and ends the default tolerations.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
steps:
- kubectl: cordon node01
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: a}
    spec:
      containers: [{name: main, image: nginx}]
      tolerations: [{operator: Exists}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: b}
    spec:
      containers: [{name: main, image: nginx}]
      priorityClassName: system-node-critical
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: c}
    spec:
      containers: [{name: main, image: nginx}]
      tolerations: [{key: node.kubernetes.io/unschedulable, operator: Exists}]
- kubectl: get pod a -o jsonpath={.spec.tolerations}
- kubectl: taint node node01 node.kubernetes.io/unschedulable-
- kubectl: get pods -o wide
---
name: practice-quarantined-replica
about: Relabelling takes a pod out of its ReplicaSet.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: stray, labels: {app: rs}}
  spec:
    containers: [{name: main, image: nginx}]
    nodeName: node01
steps:
- apply: |
    apiVersion: apps/v1
    kind: ReplicaSet
    metadata: {name: rs, labels: {app: rs}}
    spec:
      replicas: 1
      selector: {matchLabels: {app: rs}}
      template:
        metadata: {labels: {app: rs}}
        spec:
          containers: [{name: main, image: nginx}]
- kubectl: get rs -o wide
- kubectl: label pod stray app=debug --overwrite
- kubectl: get rs
- kubectl: set image rs rs main=redis
- kubectl: get pods -o jsonpath={..spec.containers[0].image}
---
name: practice-second-look-get
about: More listings at the edges.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: node02, labels: {disk: hdd}}, status: {allocatable: {cpu: '8', memory: 16Gi}}}
  ---
  {apiVersion: v1, kind: Namespace, metadata: {name: dev}}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: web, labels: {app: web, env: prod}}
  spec:
    containers: [{name: main, image: nginx, resources: {requests: {cpu: 100m}}}]
    nodeName: node01
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: api, labels: {app: api}}
  spec:
    replicas: 1
    selector: {matchLabels: {app: api}}
    template:
      metadata: {labels: {app: api}}
      spec:
        containers: [{name: main, image: nginx}]
steps:
- kubectl: get -l app=web
- kubectl: get pods -l app=web --sort-by=.nope
- kubectl: get pods -l app=web --sort-by=.nope -o name
- kubectl: get pod web --sort-by=.nope -o name
- kubectl: get pod/web node/node01 --sort-by=.metadata.name -o name
- kubectl: get deploy -A --subresource=scale
- kubectl: get pod web --subresource=scale
- kubectl: get deploy api --subresource=scale -o jsonpath={.spec}{.status}
- kubectl: get all,nodes web
- kubectl: get pod -n dev -o custom-columns=N:.metadata.name
- kubectl: get pods -o wide=true
- kubectl: get pod Web
- kubectl: get pod ''
- kubectl: get pod web --template='{{.spec.nodeName}}' -o wide
---
name: practice-second-look-workloads
about: Dry runs and outputs of the workload verbs.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: api, labels: {app: api}}
  spec:
    replicas: 1
    selector: {matchLabels: {app: api}}
    template:
      metadata: {labels: {app: api}}
      spec:
        containers: [{name: main, image: nginx}]
  ---
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: agent, labels: {app: agent}}
  spec:
    selector: {matchLabels: {app: agent}}
    template:
      metadata: {labels: {app: agent}}
      spec:
        containers: [{name: main, image: nginx}]
  ---
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, labels: {app: db}}
  spec:
    replicas: 1
    selector: {matchLabels: {app: db}}
    template:
      metadata: {labels: {app: db}}
      spec:
        containers: [{name: main, image: nginx}]
steps:
- kubectl: scale deploy api --replicas=3 --dry-run=client -o jsonpath={.spec.replicas}
- kubectl: scale deploy api --replicas=2 --current-replicas=1 --dry-run=client
- kubectl: scale ds agent --replicas=2 --dry-run=client
- kubectl: set image deploy/api ds/agent sts/db main=nginx:1.28
- kubectl: rollout undo ds agent --dry-run=client
- kubectl: rollout undo sts db --dry-run=client
- kubectl: rollout undo deploy api --to-revision=2
- kubectl: rollout undo deploy api --to-revision=-1
- kubectl: rollout history deploy api --revision=-1
- kubectl: rollout history deploy api --revision=1 -o jsonpath={.spec.template.spec.containers[0].image}
- kubectl: rollout history deploy api -o jsonpath={.kind}
- kubectl: rollout history ds agent -o name
- kubectl: rollout status deploy api --revision=2
- kubectl: rollout status deploy api --revision=-1
- kubectl: set image deploy api
- kubectl: set env
- kubectl: set env deploy/api A=1 --dry-run=client -o name
- kubectl: set env deploy/api -c nope A=1
- kubectl: set env deploy/api 'A B=1' --dry-run=client
- kubectl: set image deploy/api main=a main=b --dry-run=client -o jsonpath={..image}
- kubectl: set resources deploy api --requests=cpu=1 -o name --dry-run=client
- kubectl: set resources deploy api --requests=cpu=0.5,memory=1024Mi --dry-run=client -o jsonpath={..resources}
---
name: practice-second-look-create
about: More generators at the edges.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: web, labels: {app: web, env: prod}}
  spec:
    containers: [{name: main, image: nginx, resources: {requests: {cpu: 100m}}}]
    nodeName: node01
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: bare}
  spec:
    containers: [{name: main, image: nginx}]
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: dns, labels: {app: dns}}
  spec:
    containers: [{name: main, image: nginx, ports: [{containerPort: 53, protocol: UDP}, {containerPort: 80}]}]
  ---
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: agent, labels: {app: agent}}
  spec:
    selector: {matchLabels: {app: agent}}
    template:
      metadata: {labels: {app: agent}}
      spec:
        containers: [{name: main, image: nginx}]
steps:
- kubectl: create pdb a --selector='app in (web)' --min-available=1 --dry-run=client -o jsonpath={.spec}
- kubectl: create pdb b --selector='app>1' --min-available=1
- kubectl: create pdb c --selector='app,!tier' --min-available=1 --dry-run=client -o jsonpath={.spec}
- kubectl: create quota q --hard=cpu=0.5,memory=1024Mi --dry-run=client -o jsonpath={.spec}
- kubectl: create service externalname a
- kubectl: create service clusterip a --tcp=http
- kubectl: create service clusterip a --tcp=80:99999
- kubectl: create cm a --from-literal=a=1 --from-literal=a=2
- kubectl: create cm a --from-literal='a b=1'
- kubectl: create deploy a --image=nginx --port=0 --dry-run=client -o jsonpath={..ports}
- kubectl: create deploy a --image=nginx --validate=maybe
- kubectl: expose pod bare --port=80
- kubectl: expose pod dns -o jsonpath={.spec.ports}
- kubectl: expose svc dns --name=copy --dry-run=client -o jsonpath={.spec}
- kubectl: expose pod web --cluster-ip=None --dry-run=client -o jsonpath={.spec}
- kubectl: expose pod web --port=http
- kubectl: expose ds agent --port=80
- kubectl: run a --image=nginx --env=A=1 --env=A=2 --dry-run=client -o jsonpath={..env}
- kubectl: run a --image=nginx --env=A=1,B=2 --dry-run=client -o jsonpath={..env}
- kubectl: run a --image=nginx --annotations=x
- kubectl: run a --image=nginx --restart=never
- kubectl: run a --image=nginx -it --rm --dry-run=client
- kubectl: run a --image=nginx --save-config --dry-run=client -o jsonpath={.metadata.annotations}
- kubectl: run a --image=nginx --force --grace-period=0 --dry-run=client
---
name: practice-second-look-changes
about: More changes at the edges.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: node02, labels: {disk: hdd}}, status: {allocatable: {cpu: '8', memory: 16Gi}}}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: web, labels: {app: web, env: prod}}
  spec:
    containers: [{name: main, image: nginx, resources: {requests: {cpu: 100m}}}]
    nodeName: node01
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: db, labels: {app: db}}
  spec:
    containers: [{name: main, image: nginx}]
    nodeName: node02
steps:
- kubectl: delete -l app=web
- kubectl: label --all a=b
- kubectl: label -l app=web a=b
- kubectl: describe -l app=web
- kubectl: label pod web a=b -
- kubectl: annotate pod web a-b
- kubectl: wait --for=condition=Ready=false pod/web pod/db --timeout=0s
- kubectl: wait --for=delete pod/web --timeout=0
- kubectl: wait --for=jsonpath={.status.phase}=Pending pod/web --timeout=0
- kubectl: wait --for=create pod/nope --timeout=1s
- kubectl: wait --for=jsonpath=.status.phase=Running pod/web
- kubectl: wait --for=jsonpath={.status.phase}= pod/web
- kubectl: wait --for=jsonpath={.metadata.labels}=a pod/web --timeout=1s
- kubectl: delete pod web --ignore-not-found --dry-run=server -o name
- kubectl: delete pods,svc web
- kubectl: patch node node01 node02 -p '{"spec":{"unschedulable":true}}'
- kubectl: patch node node01 --type=merge -p '{"spec":{"unschedulable":null}}' -o jsonpath={.spec.unschedulable}
- kubectl: taint nodes -l disk=ssd node02 a:NoSchedule
- kubectl: explain priorityclasses.scheduling.k8s.io.value
- kubectl: explain pod -o yaml
- kubectl: api-resources --sort-by=group
- kubectl: api-resources --api-group=apps --sort-by=kind -o wide
---
name: practice-accepted-with-warnings
about: Manifests from old tutorials that are accepted with a warning.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p0}
    spec:
      containers: [{name: main, image: nginx}]
      nodeSelector: {node-role.kubernetes.io/master: ""}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p1}
    spec:
      containers: [{name: main, image: nginx}]
      nodeSelector: {beta.kubernetes.io/instance-type: big}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p2}
    spec:
      containers: [{name: main, image: nginx}]
      affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: beta.kubernetes.io/arch, operator: Exists}, {key: failure-domain.beta.kubernetes.io/region, operator: Exists}, {key: node-role.kubernetes.io/master, operator: Exists}]}]}}}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p3}
    spec:
      containers: [{name: main, image: nginx}]
      topologySpreadConstraints: [{maxSkew: 1, topologyKey: failure-domain.beta.kubernetes.io/zone, whenUnsatisfiable: ScheduleAnyway}]
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: p4}
    spec:
      containers: [{name: main, image: nginx}]
      affinity: {podAntiAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, podAffinityTerm: {topologyKey: failure-domain.beta.kubernetes.io/zone}}]}}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: m}
    spec:
      containers: [{name: main, image: nginx, resources: {limits: {memory: 0.1Gi, ephemeral-storage: 100m}}}]
- apply: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: a, labels: {app: a}}
    spec:
      replicas: 0
      selector: {matchLabels: {app: a}}
      template:
        metadata: {labels: {app: a}}
        spec:
          containers: [{name: main, image: nginx}]
          nodeSelector: {beta.kubernetes.io/os: linux}
- apply: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: a, labels: {app: a}}
    spec:
      replicas: 0
      selector: {matchLabels: {app: a}}
      template:
        metadata: {labels: {app: a}}
        spec:
          containers: [{name: main, image: nginx}]
          nodeSelector: {beta.kubernetes.io/os: linux}
- apply: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: a, labels: {app: a}}
    spec:
      replicas: 1
      selector: {matchLabels: {app: a}}
      template:
        metadata: {labels: {app: a}}
        spec:
          containers: [{name: main, image: nginx}]
          nodeSelector: {beta.kubernetes.io/os: linux}
- apply: |
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: b, labels: {app: b}}
    spec:
      selector: {matchLabels: {app: b}}
      template:
        metadata: {labels: {app: b}}
        spec:
          containers: [{name: main, image: nginx}]
          nodeSelector: {beta.kubernetes.io/os: linux}
- kubectl: scale deploy a --replicas=0
- kubectl: label deploy a x=y
- kubectl: set image deploy a main=redis
- kubectl: set resources deploy a --requests=memory=100m
- kubectl: label pod p0 x=y
- kubectl: delete node node01 -n default --dry-run=server
- kubectl: delete node node01 --dry-run=server
---
name: practice-exam-taints
about: The taints exercise of a course, from start to end.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: controlplane, labels: {node-role.kubernetes.io/control-plane: ""}}, spec: {taints: [{key: node-role.kubernetes.io/control-plane, effect: NoSchedule}]}, status: {allocatable: {cpu: '2', memory: 4Gi}}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
steps:
- kubectl: taint nodes node01 spray=mortein:NoSchedule
- kubectl: run mosquito --image=nginx
- kubectl: run bee --image=nginx --overrides='{"spec":{"tolerations":[{"key":"spray","value":"mortein","effect":"NoSchedule","operator":"Equal"}]}}'
- kubectl: get po -o wide
- kubectl: get nodes -o jsonpath='{range .items[*]}{.metadata.name}{"\t"}{.spec.taints[*].effect}{"\n"}{end}'
- kubectl: taint nodes controlplane node-role.kubernetes.io/control-plane:NoSchedule-
- kubectl: get pods -o=custom-columns=NAME:.metadata.name,STATUS:.status.phase,NODE:.spec.nodeName
- kubectl: taint nodes --all spray-
- kubectl: get no -o wide --no-headers
---
name: practice-exam-affinity
about: The node affinity exercise of a course.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: node02, labels: {disk: hdd}}, status: {allocatable: {cpu: '8', memory: 16Gi}}}
steps:
- kubectl: label node node01 color=blue
- kubectl: create deployment blue --image=nginx --replicas=3 --dry-run=server -o name
- kubectl: create deployment blue --image=nginx --replicas=0
- kubectl: patch deployment blue --type=json -p='[{"op":"add","path":"/spec/template/spec/affinity","value":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"color","operator":"In","values":["blue"]}]}]}}}}]'
- kubectl: scale deploy blue --replicas=3
- kubectl: rollout status deployment/blue --timeout=60s
- kubectl: label node node01 color-
- kubectl: scale deploy blue --replicas=4
- kubectl: get deploy blue -o wide --show-labels
- kubectl: get rs -l app=blue --sort-by=.spec.replicas -o custom-columns=D:.spec.replicas,R:.status.readyReplicas
- kubectl: rollout history deployment blue
- kubectl: delete all -l app=blue --dry-run=client
---
name: practice-exam-namespaces
about: Work in a namespace with limits.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
steps:
- kubectl: create namespace limited -o name
- kubectl: create quota compute --hard=requests.cpu=1,pods=3 --namespace limited
- kubectl: -n limited run a --image=nginx
- kubectl: -n limited create deploy web --image=nginx --replicas=3
- kubectl: -n limited get deploy,rs
- kubectl: -n limited set resources deploy web --requests cpu=400m
- kubectl: -n limited get quota compute -o jsonpath={.status.used}
- kubectl: -n limited patch quota compute --patch '{"spec":{"hard":{"requests.cpu":"2"}}}' --dry-run=server
- kubectl: label namespace limited team=a --overwrite
- kubectl: get ns -l team --show-labels
- kubectl: get resourcequotas --all-namespaces
- kubectl: delete quota compute
- kubectl: get deployment web
---
name: practice-exam-priority
about: Priority classes from a course.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
steps:
- kubectl: create priorityclass high-priority --value=100000 --description="For the shop" --preemption-policy=PreemptLowerPriority
- kubectl: create priorityclass low-priority --value=1000
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: low}
    spec:
      containers: [{name: main, image: nginx, resources: {requests: {cpu: 3}}}]
      priorityClassName: low-priority
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: high}
    spec:
      containers: [{name: main, image: nginx, resources: {requests: {cpu: 3}}}]
      priorityClassName: high-priority
- kubectl: get pods -o custom-columns="NAME:.metadata.name,PRIORITY:.spec.priorityClassName"
- kubectl: get pc -o jsonpath='{range .items[?(@.value<1000000)]}{.metadata.name}={.value} {end}'
- kubectl: patch pc low-priority -p '{"globalDefault":true}'
- kubectl: patch pc high-priority -p '{"globalDefault":true}'
- kubectl: label pc low-priority a=b
- kubectl: delete priorityclass high-priority low-priority
- kubectl: get pod high -o jsonpath={.spec.priority}
---
name: practice-affinity-to-a-pending-pod
about: Affinity to a pod that is itself Pending is not met.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: node02, labels: {disk: hdd}}, status: {allocatable: {cpu: '8', memory: 16Gi}}}
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: web, labels: {app: web}}
    spec:
      containers: [{name: main, image: nginx}]
      nodeSelector: {disk: nvme}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: cache}
    spec:
      containers: [{name: main, image: nginx}]
      affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}]}}
- kubectl: label node node02 disk=nvme --overwrite
- kubectl: get pods -o wide
- kubectl: delete pod web
- kubectl: get pods
---
name: practice-not-in-without-the-label
about: NotIn matches nodes that lack the label, and pod NotIn is not anti-affinity.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: plain, labels: {}}, status: {allocatable: {cpu: '6', memory: 12Gi}}}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: web, labels: {app: web, env: prod}}
  spec:
    containers: [{name: main, image: nginx, resources: {requests: {cpu: 100m}}}]
    nodeName: node01
steps:
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: a}
    spec:
      containers: [{name: main, image: nginx}]
      affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: disk, operator: NotIn, values: [ssd]}]}]}}}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: b}
    spec:
      containers: [{name: main, image: nginx}]
      affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchExpressions: [{key: app, operator: NotIn, values: [web]}]}, topologyKey: kubernetes.io/hostname}]}}
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: c}
    spec:
      containers: [{name: main, image: nginx}]
      nodeSelector: {disk: ssd}
      affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: disk, operator: DoesNotExist}]}]}}}
---
name: practice-node-deleted-and-back
about: A node that is made again has lost its labels and taints.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: node02, labels: {disk: hdd}}, status: {allocatable: {cpu: '8', memory: 16Gi}}}
steps:
- kubectl: taint node node01 a:NoSchedule
- kubectl: delete node node01
- apply: |
    apiVersion: v1
    kind: Pod
    metadata: {name: a}
    spec:
      containers: [{name: main, image: nginx}]
      nodeSelector: {disk: ssd}
- apply: |
    apiVersion: v1
    kind: Node
    metadata: {name: node01}
- kubectl: label node node01 disk=ssd
- kubectl: get pods -o wide
---
name: practice-templates
about: Go templates from blog posts.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node01, labels: {disk: ssd}}, status: {allocatable: {cpu: '4', memory: 8Gi}}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: node02, labels: {disk: hdd}}, status: {allocatable: {cpu: '8', memory: 16Gi}}}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: web, labels: {app: web, env: prod}}
  spec:
    containers: [{name: main, image: nginx, resources: {requests: {cpu: 100m}}}]
    nodeName: node01
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: db, labels: {app: db}}
  spec:
    containers: [{name: main, image: nginx}]
    nodeName: node02
steps:
- kubectl: get pods -o go-template --template='{{range .items}}{{.metadata.name}}{{" "}}{{.spec.nodeName}}{{"\n"}}{{end}}'
- kubectl: get pods -o go-template='{{len .items}}'
- kubectl: get pods -o go-template='{{range $i, $p := .items}}{{if $i}},{{end}}{{$p.metadata.name}}{{end}}'
- kubectl: get pods -o go-template='{{- range .items -}} {{ .metadata.labels.env }} {{- end }}'
- kubectl: get nodes -o go-template='{{range .items}}{{with .spec.taints}}t{{else}}none{{end}} {{end}}'
- kubectl: get pods -o go-template='{{(index .items 0).metadata.name | printf "%q"}}'
- kubectl: get pods -o go-template='{{range .items}}{{if and (ne .metadata.name "db") (gt (len .metadata.labels) 1)}}{{println .metadata.name}}{{end}}{{end}}'
- kubectl: get pods -o go-template='{{range .items}}{{.metadata.name}}'
- kubectl: get pod web -o go-template='{{.metadata.name | upper}}'
- kubectl: get pod web -o go-template='{{slice .metadata.name 0 2}}'
