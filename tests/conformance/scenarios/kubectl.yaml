name: terminal-get
about: Selecting, rightly and wrongly.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: boss, labels: {node-role.kubernetes.io/control-plane: ""}}, spec: {taints: [{key: node-role.kubernetes.io/control-plane, effect: NoSchedule}]}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: n1, labels: {disk: ssd, gen: "3"}}, status: {allocatable: {cpu: "16", memory: 32Gi, example.com/gpu: "2"}}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: n2, labels: {disk: hdd, gen: "10"}}, status: {allocatable: {cpu: 1500m, memory: 4Gi}}}
  ---
  {apiVersion: v1, kind: Namespace, metadata: {name: shop}}
  ---
  {apiVersion: v1, kind: Pod, metadata: {name: web, labels: {app: web, tier: front}}, spec: {nodeName: n1, containers: [{name: main, image: "nginx:1.27", ports: [{containerPort: 80, hostPort: 8080}], resources: {requests: {cpu: 500m, memory: 1Gi}, limits: {cpu: "1", memory: 1Gi, example.com/gpu: "1"}}}, {name: side, image: busybox}]}}
  ---
  {apiVersion: v1, kind: Pod, metadata: {name: db, labels: {app: db}, annotations: {note: hello}}, spec: {nodeName: n2, containers: [{name: main, image: "redis:7", resources: {requests: {cpu: "1"}}}]}}
  ---
  {apiVersion: v1, kind: Pod, metadata: {name: cart, namespace: shop, labels: {app: cart}}, spec: {nodeName: n1, containers: [{name: main, image: "nginx:1.27"}]}}
  ---
  {apiVersion: v1, kind: Pod, metadata: {name: big}, spec: {containers: [{name: main, image: "nginx:1.27", resources: {requests: {cpu: "64"}}}]}}
steps:
  - kubectl: get
  - kubectl: get pods web db
  - kubectl: get pods web nope db
  - kubectl: get pods nope nada
  - kubectl: get pod/web pod/db
  - kubectl: get pod pod/web
  - kubectl: get pod/web db
  - kubectl: get pod/web/x
  - kubectl: get pod/
  - kubectl: get pods,nodes
  - kubectl: get pods,nodes --no-headers
  - kubectl: get pods,deploy
  - kubectl: get deploy,sts
  - kubectl: get deploy,pc -l a=b
  - kubectl: get pods,nodes web
  - kubectl: get all
  - kubectl: get all -A
  - kubectl: get Pods
  - kubectl: get PO
  - kubectl: get Node n1
  - kubectl: get deployments.apps
  - kubectl: get deployments.v1.apps
  - kubectl: get pods.apps
  - kubectl: get secrets
  - kubectl: get jobs -A
  - kubectl: get pv
  - kubectl: get pods -n nope
  - kubectl: get pod web -n nope
  - kubectl: get pod web -A
  - kubectl: get nodes -A
  - kubectl: get node n1 -A
  - kubectl: get nodes -n shop
  - kubectl: get deploy -A
  - kubectl: get pods web -l app=web
  - kubectl: get pods web --field-selector status.phase=Running
  - kubectl: get pods -l app==web
  - kubectl: get pods -l 'app notin (web)'
  - kubectl: get pods -l '!app'
  - kubectl: get pods -l 'app = web , tier'
  - kubectl: get pods -l app=
  - kubectl: get pods -l app=web,
  - kubectl: get pods -l 'app in web'
  - kubectl: get pods -l 'app in (web'
  - kubectl: get pods -l 'app in ()'
  - kubectl: get pods -l 'app web'
  - kubectl: get pods -l app:web
  - kubectl: get pods -l =web
  - kubectl: get pods -l 'app=a b'
  - kubectl: get pods -l app=-x
  - kubectl: get pods -l app=db -l app=web
  - kubectl: get nodes -l 'gen>3'
  - kubectl: get nodes -l 'gen<x'
  - kubectl: get pods --field-selector spec.nodeName=
  - kubectl: get pods -A --field-selector spec.nodeName=n1,status.phase==Running
  - kubectl: get pods -A --field-selector metadata.namespace!=default
  - kubectl: get pods --field-selector spec.priority=0
  - kubectl: get pods --field-selector nodeName
  - kubectl: get nodes --field-selector spec.unschedulable=false
  - kubectl: get nodes --field-selector spec.foo=1
  - kubectl: get deploy --field-selector spec.replicas=1
---
name: terminal-formats
about: Output formats, flags and mistyped verbs.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: boss, labels: {node-role.kubernetes.io/control-plane: ""}}, spec: {taints: [{key: node-role.kubernetes.io/control-plane, effect: NoSchedule}]}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: n1, labels: {disk: ssd, gen: "3"}}, status: {allocatable: {cpu: "16", memory: 32Gi, example.com/gpu: "2"}}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: n2, labels: {disk: hdd, gen: "10"}}, status: {allocatable: {cpu: 1500m, memory: 4Gi}}}
  ---
  {apiVersion: v1, kind: Namespace, metadata: {name: shop}}
  ---
  {apiVersion: v1, kind: Pod, metadata: {name: web, labels: {app: web, tier: front}}, spec: {nodeName: n1, containers: [{name: main, image: "nginx:1.27", ports: [{containerPort: 80, hostPort: 8080}], resources: {requests: {cpu: 500m, memory: 1Gi}, limits: {cpu: "1", memory: 1Gi, example.com/gpu: "1"}}}, {name: side, image: busybox}]}}
  ---
  {apiVersion: v1, kind: Pod, metadata: {name: db, labels: {app: db}, annotations: {note: hello}}, spec: {nodeName: n2, containers: [{name: main, image: "redis:7", resources: {requests: {cpu: "1"}}}]}}
  ---
  {apiVersion: v1, kind: Pod, metadata: {name: cart, namespace: shop, labels: {app: cart}}, spec: {nodeName: n1, containers: [{name: main, image: "nginx:1.27"}]}}
  ---
  {apiVersion: v1, kind: Pod, metadata: {name: big}, spec: {containers: [{name: main, image: "nginx:1.27", resources: {requests: {cpu: "64"}}}]}}
steps:
  - kubectl: get nodes -o wide
  - kubectl: get nodes -o name
  - kubectl: get pod web -o name
  - kubectl: get deploy -o name
  - kubectl: get pods -o bogus
  - kubectl: get pods -o WIDE
  - kubectl: get pods -o
  - kubectl: get pods --output
  - kubectl: get pods -z
  - kubectl: get pods --wide
  - kubectl: get pods --all
  - kubectl: get pods --no-headers=maybe
  - kubectl: get pods -Ao wide
  - kubectl: get pods -o=wide -L app -L tier --show-labels
  - kubectl: get pods --show-kind
  - kubectl: get pods -o name --show-labels
  - kubectl: get pod nope --ignore-not-found
  - kubectl: get deploy --ignore-not-found
  - kubectl: get pods --sort-by=.metadata.name
  - kubectl: get pods --sort-by metadata.name -o name
  - kubectl: get nodes --sort-by=.status.allocatable.cpu -o jsonpath={.items[*].metadata.name}
  - kubectl: get nodes --sort-by={.metadata.labels.gen} -o jsonpath={.items[*].metadata.name}
  - kubectl: get pods --sort-by=.nope
  - kubectl: get pods -o custom-columns=N:metadata.name,C:.spec.containers[*].name,R:.spec.containers[0].resources.requests
  - kubectl: get nodes -o custom-columns=N:.metadata.name,T:.spec.taints --no-headers
  - kubectl: get nodes -o 'custom-columns=N:.metadata.name,H:.metadata.labels.kubernetes\.io/hostname'
  - kubectl: get nodes -o custom-columns=NAME
  - kubectl: get nodes -o custom-columns
  - kubectl: get nodes -o custom-columns=:metadata.name
  - kubectl: get deploy -o custom-columns=N:.metadata.name
  - kubectl: get pods -o custom-columns=N:.metadata.name,C:.spec.containers[1].name
  - kubectl: get pods -o jsonpath
  - kubectl: get pods -o jsonpath=.items
  - kubectl: get pods -o jsonpath={.items[0].metadata.name}
  - kubectl: get pods -o jsonpath={.items[-1].metadata.name}
  - kubectl: get pods -o jsonpath={.items[0:2].metadata.name}
  - kubectl: get pods -o jsonpath={.items[0,2].metadata.name}
  - kubectl: get pods -o jsonpath={.items[*].nope}
  - kubectl: get pods -o jsonpath={.items[0
  - kubectl: get pods -o jsonpath={.items[0].metadata.name
  - kubectl: get pods -o jsonpath={.items[a]}
  - kubectl: get pods -o "jsonpath={.items[*]['metadata.name','spec.nodeName']}"
  - kubectl: get pods -o 'jsonpath={.items[?(@.spec.nodeName=="n1")].metadata.name}'
  - kubectl: get pods -o 'jsonpath={.items[?(@.spec.nodeName)].metadata.name}'
  - kubectl: get pods -o 'jsonpath={.items[?(@.spec.priority>=0)].metadata.name}'
  - kubectl: get pod db -o jsonpath={..image}
  - kubectl: get pod db -o jsonpath={$.metadata.labels}
  - kubectl: get pod db -o jsonpath={.metadata.labels.*}
  - kubectl: get pod db -o "jsonpath={.metadata.labels['app']}"
  - kubectl: get pod db -o jsonpath-as-json={.metadata.labels}
  - kubectl: get pod db -o jsonpath --template={.kind}
  - kubectl: get pods -o 'jsonpath={range .items[*]}{.metadata.name}:{range .spec.containers[*]} {.name}{end}{"\n"}{end}'
  - kubectl: get pods web db -o jsonpath={.kind}
  - kubectl: get pods -o 'go-template={{range .items}}{{.metadata.name}} {{.spec.nodeName}}{{"\n"}}{{end}}'
  - kubectl: get nodes -o 'go-template={{range .items}}{{if .spec.taints}}{{printf "%-8s %v\n" .metadata.name .spec.taints}}{{end}}{{end}}'
  - kubectl: get node n1 -o 'go-template={{index .metadata.labels "disk"}} {{len .metadata.labels}}'
  - kubectl: get node n1 -o 'go-template={{range $k, $v := .metadata.labels}}{{$k}}={{$v}};{{end}}'
  - kubectl: get node n1 --template={{.metadata.name}}
  - kubectl: get node n1 -o template --template={{.metadata.name}}
  - kubectl: get node n1 -o go-template
  - kubectl: get node n1 -o go-template={{.metadata.name
  - kubectl: get node n1 -o go-template={{nope}}
  - kubectl: get -f nope.yaml
  - kubectl: gett pods
  - kubectl: list pods
  - kubectl: frobnicate
  - kubectl: lable node n1 a=b
  - kubectl: version --client
---
name: terminal-labels
about: Labels and annotations.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: boss, labels: {node-role.kubernetes.io/control-plane: ""}}, spec: {taints: [{key: node-role.kubernetes.io/control-plane, effect: NoSchedule}]}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: n1, labels: {disk: ssd, gen: "3"}}, status: {allocatable: {cpu: "16", memory: 32Gi, example.com/gpu: "2"}}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: n2, labels: {disk: hdd, gen: "10"}}, status: {allocatable: {cpu: 1500m, memory: 4Gi}}}
  ---
  {apiVersion: v1, kind: Namespace, metadata: {name: shop}}
  ---
  {apiVersion: v1, kind: Pod, metadata: {name: web, labels: {app: web, tier: front}}, spec: {nodeName: n1, containers: [{name: main, image: "nginx:1.27", ports: [{containerPort: 80, hostPort: 8080}], resources: {requests: {cpu: 500m, memory: 1Gi}, limits: {cpu: "1", memory: 1Gi, example.com/gpu: "1"}}}, {name: side, image: busybox}]}}
  ---
  {apiVersion: v1, kind: Pod, metadata: {name: db, labels: {app: db}, annotations: {note: hello}}, spec: {nodeName: n2, containers: [{name: main, image: "redis:7", resources: {requests: {cpu: "1"}}}]}}
  ---
  {apiVersion: v1, kind: Pod, metadata: {name: cart, namespace: shop, labels: {app: cart}}, spec: {nodeName: n1, containers: [{name: main, image: "nginx:1.27"}]}}
  ---
  {apiVersion: v1, kind: Pod, metadata: {name: big}, spec: {containers: [{name: main, image: "nginx:1.27", resources: {requests: {cpu: "64"}}}]}}
steps:
  - kubectl: label
  - kubectl: label node
  - kubectl: label node a=b
  - kubectl: label a=b
  - kubectl: label node n1 a
  - kubectl: label node n1 a=b n2
  - kubectl: label node n1 disk=ssd
  - kubectl: label node n1 disk=ssd --overwrite
  - kubectl: label node n1 a=
  - kubectl: label node n1 =b
  - kubectl: label node n1 a=b=c
  - kubectl: label node n1 a=b a-
  - kubectl: label node n1 'bad key=b'
  - kubectl: label node n1 disk=nvme gen=4
  - kubectl: label node n1 a- x=y
  - kubectl: label node n1 x- zz-
  - kubectl: label node/n1 node/n2 row=1
  - kubectl: label node n1 nope n2 row=2 --overwrite
  - kubectl: label nodes --all disk=hdd
  - kubectl: label node n1 try=1 --dry-run=client
  - kubectl: label node n1 try=1 --dry-run=server
  - kubectl: label node n1 try=1 --dry-run=maybe
  - kubectl: label node n1 try=1 -o name
  - kubectl: label node n1 --list
  - kubectl: label nodes -l nope=1 a=b
  - kubectl: label nodes --all -l disk a=b
  - kubectl: label nodes n1 --all a=b
  - kubectl: label pods --all -A seen=yes
  - kubectl: label ns shop team=a
  - kubectl: label node n1 node-role.kubernetes.io/worker=
  - kubectl: label node n2 kubernetes.io/role=edge
  - kubectl: get nodes
  - kubectl: annotate node n1
  - kubectl: annotate pod db note=again
  - kubectl: annotate pod db note=hello
  - kubectl: annotate pod db note=again --overwrite
  - kubectl: annotate pod db note-
  - kubectl: annotate pod db nope-
  - kubectl: annotate pod db a=b=c
  - kubectl: annotate pod db a=1 a-
  - kubectl: annotate pod db =1
---
name: terminal-taints
about: Taints and cordons.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: boss, labels: {node-role.kubernetes.io/control-plane: ""}}, spec: {taints: [{key: node-role.kubernetes.io/control-plane, effect: NoSchedule}]}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: n1, labels: {disk: ssd, gen: "3"}}, status: {allocatable: {cpu: "16", memory: 32Gi, example.com/gpu: "2"}}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: n2, labels: {disk: hdd, gen: "10"}}, status: {allocatable: {cpu: 1500m, memory: 4Gi}}}
  ---
  {apiVersion: v1, kind: Namespace, metadata: {name: shop}}
  ---
  {apiVersion: v1, kind: Pod, metadata: {name: web, labels: {app: web, tier: front}}, spec: {nodeName: n1, containers: [{name: main, image: "nginx:1.27", ports: [{containerPort: 80, hostPort: 8080}], resources: {requests: {cpu: 500m, memory: 1Gi}, limits: {cpu: "1", memory: 1Gi, example.com/gpu: "1"}}}, {name: side, image: busybox}]}}
  ---
  {apiVersion: v1, kind: Pod, metadata: {name: db, labels: {app: db}, annotations: {note: hello}}, spec: {nodeName: n2, containers: [{name: main, image: "redis:7", resources: {requests: {cpu: "1"}}}]}}
  ---
  {apiVersion: v1, kind: Pod, metadata: {name: cart, namespace: shop, labels: {app: cart}}, spec: {nodeName: n1, containers: [{name: main, image: "nginx:1.27"}]}}
  ---
  {apiVersion: v1, kind: Pod, metadata: {name: big}, spec: {containers: [{name: main, image: "nginx:1.27", resources: {requests: {cpu: "64"}}}]}}
steps:
  - kubectl: taint
  - kubectl: taint node
  - kubectl: taint node n1
  - kubectl: taint node a=b:NoSchedule
  - kubectl: taint n1 a=b:NoSchedule
  - kubectl: taint pod web a=b:NoSchedule
  - kubectl: taint node/n1 z=b:NoSchedule
  - kubectl: taint no n1 y:NoSchedule
  - kubectl: taint node nope a=b:NoSchedule
  - kubectl: taint node n1 a=b:noschedule
  - kubectl: 'taint node n1 a=b:'
  - kubectl: taint node n1 a:b:NoSchedule
  - kubectl: taint node n1 a=b=c:NoSchedule
  - kubectl: taint node n1 'a=b c:NoSchedule'
  - kubectl: taint node n1 =b:NoSchedule
  - kubectl: taint node n1 a
  - kubectl: taint node n1 a=b:NoSchedule n2
  - kubectl: taint node n1 a=b:NoSchedule a=c:NoSchedule
  - kubectl: taint node n1 a=b:NoSchedule a-
  - kubectl: taint node n1 a=b:NoSchedule b=c:PreferNoSchedule
  - kubectl: taint node n1 a=b:NoSchedule
  - kubectl: taint node n1 c=d:NoSchedule --overwrite
  - kubectl: taint node n1 d=e:NoSchedule c-
  - kubectl: get node n1 -o jsonpath={.spec.taints[*].key}
  - kubectl: taint node n1 a=other:NoSchedule-
  - kubectl: taint node n1 b:NoSchedule-
  - kubectl: taint node n1 b=c-
  - kubectl: taint node n2 q=r:NoExecute-
  - kubectl: taint node n2 q- r-
  - kubectl: taint nodes --all node-role.kubernetes.io/control-plane-
  - kubectl: taint nodes --all all=1:PreferNoSchedule
  - kubectl: taint nodes n1 n2 all-
  - kubectl: taint nodes n1 --all x=1:NoSchedule
  - kubectl: taint nodes -l disk --all x=1:NoSchedule
  - kubectl: taint node n2 x=1:NoSchedule --dry-run=client
  - kubectl: cordon
  - kubectl: cordon n1 n2
  - kubectl: cordon n1
  - kubectl: cordon node n1
  - kubectl: cordon node/boss
  - kubectl: cordon pod/web
  - kubectl: cordon nope
  - kubectl: uncordon -l disk
  - kubectl: uncordon n1
  - kubectl: uncordon n1 -l disk
  - kubectl: uncordon boss --dry-run=client
  - kubectl: uncordon boss
---
name: terminal-patch-delete
about: Patches, deletion, and verbs without their arguments.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: boss, labels: {node-role.kubernetes.io/control-plane: ""}}, spec: {taints: [{key: node-role.kubernetes.io/control-plane, effect: NoSchedule}]}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: n1, labels: {disk: ssd, gen: "3"}}, status: {allocatable: {cpu: "16", memory: 32Gi, example.com/gpu: "2"}}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: n2, labels: {disk: hdd, gen: "10"}}, status: {allocatable: {cpu: 1500m, memory: 4Gi}}}
  ---
  {apiVersion: v1, kind: Namespace, metadata: {name: shop}}
  ---
  {apiVersion: v1, kind: Pod, metadata: {name: web, labels: {app: web, tier: front}}, spec: {nodeName: n1, containers: [{name: main, image: "nginx:1.27", ports: [{containerPort: 80, hostPort: 8080}], resources: {requests: {cpu: 500m, memory: 1Gi}, limits: {cpu: "1", memory: 1Gi, example.com/gpu: "1"}}}, {name: side, image: busybox}]}}
  ---
  {apiVersion: v1, kind: Pod, metadata: {name: db, labels: {app: db}, annotations: {note: hello}}, spec: {nodeName: n2, containers: [{name: main, image: "redis:7", resources: {requests: {cpu: "1"}}}]}}
  ---
  {apiVersion: v1, kind: Pod, metadata: {name: cart, namespace: shop, labels: {app: cart}}, spec: {nodeName: n1, containers: [{name: main, image: "nginx:1.27"}]}}
  ---
  {apiVersion: v1, kind: Pod, metadata: {name: big}, spec: {containers: [{name: main, image: "nginx:1.27", resources: {requests: {cpu: "64"}}}]}}
steps:
  - kubectl: patch node n1
  - kubectl: patch node -p {}
  - kubectl: patch node n1 -p {}
  - kubectl: patch node n1 -p '{"spec":{"unschedulable":true}}'
  - kubectl: 'patch node n1 -p ''spec: {unschedulable: false}'' --type merge'
  - kubectl: patch node n1 -p '{"spec":'
  - kubectl: patch node n1 -p nope
  - kubectl: patch node n1 -p {} --type yaml
  - kubectl: patch node n1 --type json -p '[{"op":"add","path":"/metadata/labels/p","value":"q"}]'
  - kubectl: patch node n1 --type json -p '[{"op":"remove","path":"/metadata/labels/nope"}]'
  - kubectl: patch node n1 --type json -p '{"op":"remove"}'
  - kubectl: patch node n1 -p '{"spec":{"nope":1}}'
  - kubectl: patch node n1 -p '{"metadata":{"name":"other"}}'
  - kubectl: patch node n1 -p '{"metadata":{"labels":{"p":null}}}' --dry-run=client
  - kubectl: patch node n1 -p '{"status":{"allocatable":{"cpu":"20"}}}'
  - kubectl: patch node n1 --subresource=status -p '{"status":{"allocatable":{"cpu":"20"}}}'
  - kubectl: get node n1 -o jsonpath={.status.allocatable.cpu}
  - kubectl: patch pod big -p '{"spec":{"containers":[{"name":"main","image":"nginx:1.28"}]}}'
  - kubectl: patch pod nope -p {}
  - kubectl: delete
  - kubectl: delete pod
  - kubectl: delete web
  - kubectl: delete pod web --all
  - kubectl: delete pod --all -l app
  - kubectl: delete pods -l nope
  - kubectl: delete deploy --all
  - kubectl: delete pod web --dry-run=client
  - kubectl: delete pod web --dry-run=server
  - kubectl: delete pod web nope --now
  - kubectl: delete pod/db -o name
  - kubectl: delete pod big -o wide
  - kubectl: delete pods --field-selector status.phase=Pending --wait=false
  - kubectl: delete pods -A --all
  - kubectl: delete ns default
  - kubectl: delete node n2
  - kubectl: delete -f nope.yaml
  - kubectl: apply
  - kubectl: apply -f nope.yaml
  - kubectl: apply pod
  - kubectl: create
  - kubectl: create -f nope.yaml
  - kubectl: replace
  - kubectl: edit pod nope
  - kubectl: describe
  - kubectl: describe pod nope
  - kubectl: describe nodez
  - kubectl: describe pods
  - kubectl: explain
  - kubectl: explain pod.nope
  - kubectl: explain nodez
---
name: terminal-create
about: The generators.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: boss, labels: {node-role.kubernetes.io/control-plane: ""}}, spec: {taints: [{key: node-role.kubernetes.io/control-plane, effect: NoSchedule}]}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: n1, labels: {disk: ssd, gen: "3"}}, status: {allocatable: {cpu: "16", memory: 32Gi, example.com/gpu: "2"}}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: n2, labels: {disk: hdd, gen: "10"}}, status: {allocatable: {cpu: 1500m, memory: 4Gi}}}
  ---
  {apiVersion: v1, kind: Namespace, metadata: {name: shop}}
steps:
  - kubectl: run
  - kubectl: run a --image=
  - kubectl: run A --image=nginx
  - kubectl: run a --image=NGINX
  - kubectl: run a --image=nginx --restart=Sometimes
  - kubectl: run a --image=nginx --labels=x
  - kubectl: run a --image=nginx --overrides={
  - kubectl: run a --image=nginx --replicas=2
  - kubectl: run a --image=nginx --dry-run=client
  - kubectl: run a --image=nginx --dry-run=server
  - kubectl: run a --image=nginx --dry-run=client -o yaml --restart=Never --port=80 --env=A=b -l x=y,z=w -n shop --annotations=k=v --image-pull-policy=Always -- sleep 5
  - kubectl: run a --image=nginx --dry-run=client -o json --command -- sleep 5
  - kubectl: run a --image=nginx --dry-run=client -o wide
  - kubectl: run a --image=nginx --overrides='{"spec":{"nodeName":"n2"}}' -o name
  - kubectl: run b --image=nginx --overrides='{"apiVersion":"v1","spec":{"priorityClassName":"nope"}}'
  - kubectl: run b --image=nginx --rm
  - kubectl: create deployment
  - kubectl: create deployment x
  - kubectl: create deploy x y --image=nginx
  - kubectl: create deployment x --image=nginx --replicas=many
  - kubectl: create deployment x --image=nginx --replicas=-1
  - kubectl: create deployment X --image=nginx
  - kubectl: create deployment x --image=nginx --replicas=0
  - kubectl: create deployment x --image=nginx --replicas=0
  - kubectl: create deployment x --image=nginx -n nope
  - kubectl: create deployment y --image=example.com/a/app:1 --image=redis@sha256:abc --port=80 -n shop --dry-run=client -o yaml
  - kubectl: create deployment y --image=busybox --dry-run=client -o yaml -- sleep 5
  - kubectl: create deployment y --image=nginx --dry-run=client
  - kubectl: create ns
  - kubectl: create ns shop
  - kubectl: create ns Bad_Name
  - kubectl: create ns a --dry-run=client -o yaml
  - kubectl: create ns a --dry-run=server
  - kubectl: create pc low --value=-5 --preemption-policy=Never --global-default
  - kubectl: create pc low --value=1
  - kubectl: create pc two --value=1 --global-default=true
  - kubectl: create pc huge --value=2000000001
  - kubectl: create pc x --dry-run=client -o yaml --description=d --value=3
  - kubectl: get pc
  - kubectl: create pdb p
  - kubectl: create pdb p --selector=app=x
  - kubectl: create pdb p --selector=app=x --min-available=1 --max-unavailable=1
  - kubectl: create pdb p --selector=app=x --min-available=half
  - kubectl: create pdb p --selector='app=x,t in (a,b)' --max-unavailable=50% --dry-run=client -o yaml
  - kubectl: create pdb p --selector=app=x --min-available=1
  - kubectl: create pdb p --selector=app=x --min-available=1
  - kubectl: create quota q --hard=pods=2,cpu=1 --scopes=BestEffort --dry-run=client -o yaml
  - kubectl: create quota q --hard=pods=2,cpu=1 -n shop
  - kubectl: create quota q --hard=pods=2 -n shop
  - kubectl: create quota q --hard=pods
  - kubectl: create configmap c --from-literal=a=b --dry-run=client -o yaml
  - kubectl: create cm c --from-literal=a=b
  - kubectl: create cm c --from-literal=a=b
  - kubectl: create cm d --from-literal=a
  - kubectl: create service nodeport s --tcp=80:8080 --node-port=30001 --dry-run=client -o yaml
  - kubectl: create service clusterip s --tcp=80
  - kubectl: create svc clusterip s --tcp=80
  - kubectl: create service clusterip t
  - kubectl: create pod x
  - kubectl: create node x
  - kubectl: expose deployment x
  - kubectl: expose deployment x --port=80 --target-port=8080 --type=NodePort --name=front --dry-run=client -o yaml
  - kubectl: expose deployment x --port=80
  - kubectl: expose node n1 --port=80
  - kubectl: delete pc low
  - kubectl: delete pdb p
  - kubectl: delete svc,deploy x
  - kubectl: api-resources --api-group=apps
  - kubectl: api-resources --api-group=policy -o name
  - kubectl: version
---
name: terminal-kinds
about: Tables and descriptions of every simulated kind.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: n1, labels: {disk: ssd}}}
  ---
  {apiVersion: apps/v1, kind: Deployment, metadata: {name: web, labels: {app: web}}, spec: {replicas: 2, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: "nginx:1.27"}]}}}}
  ---
  {apiVersion: apps/v1, kind: DaemonSet, metadata: {name: agent}, spec: {selector: {matchLabels: {app: agent}}, template: {metadata: {labels: {app: agent}}, spec: {nodeSelector: {disk: ssd}, containers: [{name: main, image: "busybox:1"}]}}}}
  ---
  {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: db}, spec: {replicas: 1, serviceName: db, selector: {matchLabels: {app: db}}, template: {metadata: {labels: {app: db}}, spec: {containers: [{name: main, image: "redis:7"}]}}}}
  ---
  {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: plain}, spec: {replicas: 1, selector: {matchExpressions: [{key: app, operator: In, values: [plain]}]}, template: {metadata: {labels: {app: plain}}, spec: {tolerations: [{operator: Exists}], containers: [{name: main, image: "redis:7"}]}}}}
  ---
  {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {type: NodePort, selector: {app: web}, ports: [{port: 80, nodePort: 30080}]}}
  ---
  {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}}
  ---
  {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000, description: first}
  ---
  {apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: {name: boxed}, handler: runsc, overhead: {podFixed: {cpu: 250m}}, scheduling: {nodeSelector: {disk: ssd}}}
  ---
  {apiVersion: v1, kind: Namespace, metadata: {name: team}}
  ---
  {apiVersion: v1, kind: LimitRange, metadata: {name: sizes, namespace: team}, spec: {limits: [{type: Container, default: {cpu: 500m}, max: {cpu: "2"}, min: {memory: 4Mi}}]}}
  ---
  {apiVersion: v1, kind: ResourceQuota, metadata: {name: share, namespace: team}, spec: {hard: {pods: "3", requests.cpu: "2", limits.cpu: "4"}}}
  ---
  {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {a: b}}
  ---
  {apiVersion: v1, kind: Pod, metadata: {name: rich}, spec: {priorityClassName: high, runtimeClassName: boxed, tolerations: [{key: a, value: b, effect: NoSchedule}, {key: c, operator: Exists}, {effect: NoExecute, operator: Exists, tolerationSeconds: 5}], topologySpreadConstraints: [{maxSkew: 1, topologyKey: disk, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: rich}}}], volumes: [{name: scratch, emptyDir: {}}], initContainers: [{name: first, image: busybox, command: [sh, -c, "sleep 1"]}], containers: [{name: main, image: nginx, args: [a], env: [{name: A, value: b}], volumeMounts: [{name: scratch, mountPath: /tmp}], ports: [{containerPort: 80, name: http}, {containerPort: 81, hostPort: 81}]}]}}
  ---
  {apiVersion: v1, kind: Pod, metadata: {name: gated}, spec: {schedulerName: other, schedulingGates: [{name: example.com/wait}], containers: [{name: main, image: nginx}]}}
steps:
  - kubectl: get all
  - kubectl: get all -o wide
  - kubectl: get pods -o wide
  - kubectl: get pdb
  - kubectl: get runtimeclass
  - kubectl: get limits -n team
  - kubectl: get quota -A
  - kubectl: get cm
  - kubectl: get svc web -o wide
  - kubectl: get rs plain -o name
  - kubectl: get pc high -o wide
  - kubectl: describe deploy web
  - kubectl: describe rs plain
  - kubectl: describe ds
  - kubectl: describe sts/db
  - kubectl: describe svc web
  - kubectl: describe pdb
  - kubectl: describe pc high
  - kubectl: describe runtimeclass
  - kubectl: describe ns team
  - kubectl: describe ns default
  - kubectl: describe limits -n team
  - kubectl: describe quota -n team
  - kubectl: describe cm settings
  - kubectl: describe pod rich gated
  - kubectl: describe pod db-
  - kubectl: describe pod -l app=agent --show-events=false
  - kubectl: describe node n1
  - kubectl: events --for pod/rich
  - kubectl: events --types=Warning
  - kubectl: events --types=Odd
  - kubectl: events -n team
  - kubectl: events -A --for deployment/web
  - kubectl: events --for web
  - kubectl: get events --field-selector involvedObject.name=rich -o wide
  - kubectl: get events --field-selector reason=ScalingReplicaSet -o yaml
  - kubectl: get deploy -n team -o yaml
  - kubectl: get deploy -n team -o json
  - kubectl: explain pod
  - kubectl: explain deploy.spec.replicas
  - kubectl: explain pod.spec.tolerations.effect
  - kubectl: explain pod.spec.nodeSelector
  - kubectl: explain pod.spec.affinity.nodeAffinity --recursive
---
name: terminal-workloads
about: Scaling, setting, rollouts, drains and waits.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: n1, labels: {disk: ssd}}}
  ---
  {apiVersion: apps/v1, kind: Deployment, metadata: {name: web, labels: {app: web}}, spec: {replicas: 2, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: "nginx:1.27"}]}}}}
  ---
  {apiVersion: apps/v1, kind: DaemonSet, metadata: {name: agent}, spec: {selector: {matchLabels: {app: agent}}, template: {metadata: {labels: {app: agent}}, spec: {nodeSelector: {disk: ssd}, containers: [{name: main, image: "busybox:1"}]}}}}
  ---
  {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: db}, spec: {replicas: 1, serviceName: db, selector: {matchLabels: {app: db}}, template: {metadata: {labels: {app: db}}, spec: {containers: [{name: main, image: "redis:7"}]}}}}
  ---
  {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: plain}, spec: {replicas: 1, selector: {matchExpressions: [{key: app, operator: In, values: [plain]}]}, template: {metadata: {labels: {app: plain}}, spec: {tolerations: [{operator: Exists}], containers: [{name: main, image: "redis:7"}]}}}}
  ---
  {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {type: NodePort, selector: {app: web}, ports: [{port: 80, nodePort: 30080}]}}
  ---
  {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}}
  ---
  {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000, description: first}
  ---
  {apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: {name: boxed}, handler: runsc, overhead: {podFixed: {cpu: 250m}}, scheduling: {nodeSelector: {disk: ssd}}}
  ---
  {apiVersion: v1, kind: Namespace, metadata: {name: team}}
  ---
  {apiVersion: v1, kind: LimitRange, metadata: {name: sizes, namespace: team}, spec: {limits: [{type: Container, default: {cpu: 500m}, max: {cpu: "2"}, min: {memory: 4Mi}}]}}
  ---
  {apiVersion: v1, kind: ResourceQuota, metadata: {name: share, namespace: team}, spec: {hard: {pods: "3", requests.cpu: "2", limits.cpu: "4"}}}
  ---
  {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {a: b}}
  ---
  {apiVersion: v1, kind: Pod, metadata: {name: rich}, spec: {priorityClassName: high, runtimeClassName: boxed, tolerations: [{key: a, value: b, effect: NoSchedule}, {key: c, operator: Exists}, {effect: NoExecute, operator: Exists, tolerationSeconds: 5}], topologySpreadConstraints: [{maxSkew: 1, topologyKey: disk, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: rich}}}], volumes: [{name: scratch, emptyDir: {}}], initContainers: [{name: first, image: busybox, command: [sh, -c, "sleep 1"]}], containers: [{name: main, image: nginx, args: [a], env: [{name: A, value: b}], volumeMounts: [{name: scratch, mountPath: /tmp}], ports: [{containerPort: 80, name: http}, {containerPort: 81, hostPort: 81}]}]}}
  ---
  {apiVersion: v1, kind: Pod, metadata: {name: gated}, spec: {schedulerName: other, schedulingGates: [{name: example.com/wait}], containers: [{name: main, image: nginx}]}}
steps:
  - kubectl: scale
  - kubectl: scale deploy web
  - kubectl: scale deploy --replicas=1
  - kubectl: scale deploy web --replicas=-1
  - kubectl: scale deploy nope --replicas=1
  - kubectl: scale ds agent --replicas=2
  - kubectl: scale pod rich --replicas=2
  - kubectl: scale deploy web --replicas=3 --current-replicas=1
  - kubectl: scale deploy web --replicas=3 --dry-run=client
  - kubectl: scale deploy/web rs/plain --replicas=2
  - kubectl: scale deploy -l nope --replicas=2
  - kubectl: scale sts --all --replicas=2
  - kubectl: set image deploy/web
  - kubectl: set image deploy/web nope=nginx
  - kubectl: set image deploy/web main=nginx:1.27
  - kubectl: set image deploy/web main=nginx:1.28 --dry-run=client
  - kubectl: set image deploy/nope main=nginx
  - kubectl: set image svc/web main=nginx
  - kubectl: set image pod/rich '*=nginx:1.28'
  - kubectl: set resources deploy web
  - kubectl: set resources deploy web --requests=cpu
  - kubectl: set resources deploy web --requests=cpu=lots
  - kubectl: set resources deploy web -c nope --requests=cpu=1
  - kubectl: set resources deploy web --requests=cpu=2 --limits=cpu=1
  - kubectl: set env deploy/web A=b --dry-run=client
  - kubectl: rollout status deploy/web
  - kubectl: rollout status ds/agent
  - kubectl: rollout status sts db
  - kubectl: rollout status pod/rich
  - kubectl: rollout status
  - kubectl: rollout status deploy/nope
  - kubectl: rollout history deploy/web
  - kubectl: rollout history deploy/web --revision=1
  - kubectl: rollout history deploy/web --revision=9
  - kubectl: rollout history ds/agent
  - kubectl: rollout undo deploy/web
  - kubectl: rollout undo deploy/web --to-revision=1
  - kubectl: rollout undo deploy/web --to-revision=9
  - kubectl: rollout restart pod/rich
  - kubectl: rollout restart
  - kubectl: rollout resume deploy/web
  - kubectl: rollout pause deploy/web
  - kubectl: rollout pause deploy/web
  - kubectl: rollout restart deploy/web
  - kubectl: rollout undo deploy/web
  - kubectl: rollout resume deploy/web
  - kubectl: rollout pause ds/agent
  - kubectl: rollout nope
  - kubectl: drain
  - kubectl: drain nope
  - kubectl: drain n1 --dry-run=client
  - kubectl: drain n1 --dry-run=client --force --ignore-daemonsets --delete-emptydir-data
  - kubectl: drain n1 --force --ignore-daemonsets
  - kubectl: wait --for=condition=Ready pod/rich
  - kubectl: wait --for=condition=Ready pod/gated --timeout=1s
  - kubectl: wait --for=condition=available deploy/web
  - kubectl: wait --for=jsonpath={.status.phase}=Running pod/rich
  - kubectl: wait --for=delete pod/nope
  - kubectl: wait pod/rich
  - kubectl: wait --for=condition=Ready pod -l nope
---
name: terminal-rollout
about: Rolling forward and back, and a rollout that sticks.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: n1, labels: {disk: ssd}}}
  ---
  {apiVersion: apps/v1, kind: Deployment, metadata: {name: web, labels: {app: web}}, spec: {replicas: 2, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: main, image: "nginx:1.27"}]}}}}
  ---
  {apiVersion: apps/v1, kind: DaemonSet, metadata: {name: agent}, spec: {selector: {matchLabels: {app: agent}}, template: {metadata: {labels: {app: agent}}, spec: {nodeSelector: {disk: ssd}, containers: [{name: main, image: "busybox:1"}]}}}}
  ---
  {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: db}, spec: {replicas: 1, serviceName: db, selector: {matchLabels: {app: db}}, template: {metadata: {labels: {app: db}}, spec: {containers: [{name: main, image: "redis:7"}]}}}}
steps:
  - kubectl: set image deploy/web main=nginx:1.28
  - kubectl: annotate deploy web kubernetes.io/change-cause=newer
  - kubectl: rollout history deploy web
  - kubectl: rollout undo deploy/web
  - kubectl: rollout history deploy/web
  - kubectl: get deploy web -o wide
  - kubectl: set resources deploy web --requests=cpu=40
  - kubectl: rollout status deploy/web --timeout=1s
  - kubectl: rollout status deploy/web --watch=false
  - kubectl: set env ds/agent A=b
  - kubectl: rollout history ds/agent
  - kubectl: rollout undo ds/agent
  - kubectl: rollout restart sts/db
  - kubectl: rollout status sts/db
  - kubectl: delete deploy web --cascade=orphan
  - kubectl: drain n1 --ignore-daemonsets --pod-selector app=db
  - kubectl: drain n1 --ignore-daemonsets --disable-eviction --pod-selector app=web
---
name: terminal-templates
about: Paths and templates as articles write them.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: boss, labels: {node-role.kubernetes.io/control-plane: ""}}, spec: {taints: [{key: node-role.kubernetes.io/control-plane, effect: NoSchedule}]}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: n1, labels: {disk: ssd, gen: "3"}}, status: {allocatable: {cpu: "16", memory: 32Gi, example.com/gpu: "2"}}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: n2, labels: {disk: hdd, gen: "10"}}, status: {allocatable: {cpu: 1500m, memory: 4Gi}}}
  ---
  {apiVersion: v1, kind: Namespace, metadata: {name: shop}}
  ---
  {apiVersion: v1, kind: Pod, metadata: {name: web, labels: {app: web, tier: front}}, spec: {nodeName: n1, containers: [{name: main, image: "nginx:1.27", ports: [{containerPort: 80, hostPort: 8080}], resources: {requests: {cpu: 500m, memory: 1Gi}, limits: {cpu: "1", memory: 1Gi, example.com/gpu: "1"}}}, {name: side, image: busybox}]}}
  ---
  {apiVersion: v1, kind: Pod, metadata: {name: db, labels: {app: db}, annotations: {note: hello}}, spec: {nodeName: n2, containers: [{name: main, image: "redis:7", resources: {requests: {cpu: "1"}}}]}}
  ---
  {apiVersion: v1, kind: Pod, metadata: {name: cart, namespace: shop, labels: {app: cart}}, spec: {nodeName: n1, containers: [{name: main, image: "nginx:1.27"}]}}
  ---
  {apiVersion: v1, kind: Pod, metadata: {name: big}, spec: {containers: [{name: main, image: "nginx:1.27", resources: {requests: {cpu: "64"}}}]}}
steps:
  - kubectl: get pod web -o jsonpath={.spec.containers[*].resources.requests.cpu}
  - kubectl: get pod web -o jsonpath={.status.conditions[?(@.type==\"Ready\")].status}
  - kubectl: get pod big -o jsonpath={.status.conditions[0].reason}
  - kubectl: get pod big -o jsonpath={.status.qosClass}/{.spec.schedulerName}/{.spec.tolerations[*].tolerationSeconds}
  - kubectl: get nodes -o jsonpath={.items[*].spec.unschedulable}
  - kubectl: get nodes -o custom-columns=N:.metadata.name,U:.spec.unschedulable,G:.status.allocatable.example\\.com/gpu,E:.spec.taints[*].effect
  - kubectl: get nodes -o custom-columns=N:.metadata.name,R:.status.conditions[?(@.type==\"Ready\")].status
  - kubectl: get pods -A -o custom-columns=N:.metadata.name
  - kubectl: get pods,nodes -o custom-columns=N:.metadata.name
  - kubectl: get pods,nodes -o name
  - kubectl: get pods -A --sort-by=.spec.nodeName --no-headers -o custom-columns=N:.metadata.name,NODE:.spec.nodeName
  - kubectl: get nodes -o "jsonpath={range .items[*]}{.metadata.name}{'\t'}{.spec.taints}{'\n'}{end}"
  - kubectl: get nodes -o "jsonpath={.items[?(@.metadata.labels.disk=='ssd')].metadata.name}"
  - kubectl: get nodes -o "jsonpath={.items[?(@.spec.taints[*].effect=='NoSchedule')].metadata.name}"
  - kubectl: get nodes -o 'go-template={{range .items}}{{.metadata.name}}:{{range .spec.taints}}{{.key}}{{else}}-{{end}} {{end}}'
  - kubectl: get pods -o 'go-template={{range .items}}{{if eq .status.phase "Pending"}}{{.metadata.name}}{{end}}{{end}}'
  - kubectl: get pods -o 'go-template={{range .items}}{{if exists . "spec" "nodeName"}}{{.metadata.name}} {{end}}{{end}}'
  - kubectl: get pods -o 'go-template={{range .items}}{{if eq .spec.nodeName "n1"}}{{.metadata.name}} {{end}}{{end}}'
  - kubectl: get pod web -o 'go-template={{.spec.tolerations}} {{.spec.priority}} {{.nope.x}}'
  - kubectl: get pod web -o 'go-template={{range .spec.containers}}{{println .name}}{{end}}'
  - kubectl: get nodes -L disk --no-headers
  - kubectl: get nodes -l node-role.kubernetes.io/control-plane
  - kubectl: get nodes -l '!node-role.kubernetes.io/control-plane' -o name
  - kubectl: get nodes --selector=disk=ssd,gen=3 --show-labels
  - kubectl: get node nope -o yaml
  - kubectl: get pods nope nada -o name
  - kubectl: get pod web nope -o jsonpath={.items[*].metadata.name}
  - kubectl: get pod web web
  - kubectl: get ns shop --show-labels
  - kubectl: get svc
  - kubectl: get svc -A -o wide --show-labels
  - kubectl: get pods --all-namespaces=false --namespace shop
  - kubectl: get pods -n shop -A
  - kubectl: get pods -n
  - kubectl: get pod,
  - kubectl: get events -n shop
  - kubectl: get controllerrevisions
  - kubectl: -A get pods
  - kubectl: -o wide get pods
  - kubectl: --namespace=shop describe pod nope
  - kubectl: GET pods
  - kubectl: describe node n1
  - kubectl: describe pod big
---
name: terminal-slips
about: Slips in the verbs that change things.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: boss, labels: {node-role.kubernetes.io/control-plane: ""}}, spec: {taints: [{key: node-role.kubernetes.io/control-plane, effect: NoSchedule}]}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: n1, labels: {disk: ssd, gen: "3"}}, status: {allocatable: {cpu: "16", memory: 32Gi, example.com/gpu: "2"}}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: n2, labels: {disk: hdd, gen: "10"}}, status: {allocatable: {cpu: 1500m, memory: 4Gi}}}
  ---
  {apiVersion: v1, kind: Namespace, metadata: {name: shop}}
  ---
  {apiVersion: v1, kind: Pod, metadata: {name: web, labels: {app: web, tier: front}}, spec: {nodeName: n1, containers: [{name: main, image: "nginx:1.27", ports: [{containerPort: 80, hostPort: 8080}], resources: {requests: {cpu: 500m, memory: 1Gi}, limits: {cpu: "1", memory: 1Gi, example.com/gpu: "1"}}}, {name: side, image: busybox}]}}
  ---
  {apiVersion: v1, kind: Pod, metadata: {name: db, labels: {app: db}, annotations: {note: hello}}, spec: {nodeName: n2, containers: [{name: main, image: "redis:7", resources: {requests: {cpu: "1"}}}]}}
  ---
  {apiVersion: v1, kind: Pod, metadata: {name: cart, namespace: shop, labels: {app: cart}}, spec: {nodeName: n1, containers: [{name: main, image: "nginx:1.27"}]}}
  ---
  {apiVersion: v1, kind: Pod, metadata: {name: big}, spec: {containers: [{name: main, image: "nginx:1.27", resources: {requests: {cpu: "64"}}}]}}
steps:
  - kubectl: annotate node n1 --list
  - kubectl: annotate pod db --list
  - kubectl: annotate nodes --all a=b --dry-run=client
  - kubectl: label pod web app- tier=back --overwrite
  - kubectl: label pod web x=aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
  - kubectl: label node n1 a/b/c=d
  - kubectl: "label node n1 zone=\u534E\u4E1C"
  - kubectl: label node n1 disk:ssd
  - kubectl: label n1 disk=ssd
  - kubectl: label node n1 disk = ssd
  - kubectl: label pods -l app=db a=b --dry-run=client -o jsonpath={.metadata.labels}
  - kubectl: taint node n1 a=b:NoSchedule -o jsonpath={.spec.taints}
  - kubectl: taint node n1 a- --dry-run=client
  - kubectl: 'taint node n1 a=b:NoSchedule a=b:NoExecute- '
  - kubectl: taint node n1 NoSchedule-
  - kubectl: taint node n1 :NoSchedule
  - kubectl: taint node n1 k:NoSchedule --dry-run=server
  - kubectl: taint nodes -l nope=1 a=b:NoSchedule
  - kubectl: taint node n1 nope z=1:NoSchedule
  - kubectl: taint node n1 a:NoSchedule- --overwrite
  - kubectl: cordon n1 nope
  - kubectl: cordon -l nope=1
  - kubectl: cordon --all
  - kubectl: cordon n2 --dry-run=server
  - kubectl: drain n2 --force --grace-period=0 --timeout=10
  - kubectl: drain boss
  - kubectl: drain -l disk=hdd --force
  - kubectl: drain n2 --delete-local-data
  - kubectl: uncordon n2
  - kubectl: delete pod web --grace-period=0
  - kubectl: delete pods cart -n shop --force
  - kubectl: delete node n1 nope
  - kubectl: delete pc system-node-critical
  - kubectl: delete all --all -n shop
  - kubectl: delete all -l app=nope
  - kubectl: delete pod big --cascade=false
  - kubectl: set image pod nope a=b
  - kubectl: set resources
  - kubectl: set nope
  - kubectl: rollout status deploy
  - kubectl: rollout restart deploy
  - kubectl: rollout history deploy
  - kubectl: scale --replicas=2 deploy/a deploy/b
  - kubectl: patch node n2 -p '{"spec":{"taints":[{"key":"a","effect":"Nope"}]}}'
  - kubectl: patch node n2 -p '{spec:{}}'
  - kubectl: patch node n2 -p '{"spec":{"taints":[{"key":"a","effect":"NoSchedule"}]}}' -o name
  - kubectl: patch node n2 --type=json -p '[{"op":"remove","path":"/spec/taints/0"}]'
  - kubectl: patch node n2 --subresource=nope -p {}
  - kubectl: run t --image=nginx --port=x
  - kubectl: run t --image=nginx --env=x
  - kubectl: run t --image=nginx --image-pull-policy=x
  - kubectl: run t --image=nginx --requests=cpu=1
  - kubectl: run t --image=nginx --overrides='{"spec":{"nope":1}}' --dry-run=server
  - kubectl: run t --image=nginx --overrides='{"spec":{"nodeSelector":{"a":1}}}'
  - kubectl: run t --image=nginx --overrides='{"spec":{"containers":[{"name":"t","resources":{"requests":{"cpu":"1"}}}]}}'
  - kubectl: run t --image=nginx --overrides='{"spec":{"containers":[{"name":"t","resources":{"requests":{"cpu":"1"}}}]}}' --override-type=strategic
  - kubectl: run --image=nginx
  - kubectl: version --short
---
name: terminal-details
about: Sorting, field selectors, and arguments of set, expose and autoscale that are nearly right.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: node10, labels: {rack: r010, size: 1Gi}}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: node2, labels: {rack: r9, size: 900Mi}}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: node1, labels: {rack: r10, size: 2Gi}}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: node-b, labels: {rack: r10a, size: 1G}}}
  ---
  {apiVersion: v1, kind: Pod, metadata: {name: a}, spec: {nodeName: node10, containers: [{name: main, image: nginx}]}}
  ---
  {apiVersion: v1, kind: Pod, metadata: {name: b}, spec: {nodeName: node2, containers: [{name: main, image: nginx}]}}
  ---
  {apiVersion: v1, kind: Pod, metadata: {name: c}, spec: {nodeName: node1, containers: [{name: main, image: nginx}]}}
  ---
  {apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {replicas: 0, selector: {matchLabels: {app: web}, matchExpressions: [{key: tier, operator: Exists}]}, template: {metadata: {labels: {app: web, tier: front}}, spec: {containers: [{name: main, image: nginx, env: [{name: FO, value: kept}, {name: A, value: a}, {name: B, value: b}]}]}}}}
  ---
  {apiVersion: apps/v1, kind: Deployment, metadata: {name: api}, spec: {replicas: 0, selector: {matchLabels: {app: api}}, template: {metadata: {labels: {app: api}}, spec: {containers: [{name: main, image: nginx, ports: [{containerPort: 53, protocol: UDP}, {containerPort: 53}]}]}}}}
  ---
  {apiVersion: apps/v1, kind: Deployment, metadata: {name: bare}, spec: {replicas: 0, selector: {matchExpressions: [{key: app, operator: In, values: [x, z]}]}, template: {metadata: {labels: {app: x}}, spec: {containers: [{name: main, image: nginx}]}}}}
  ---
  {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: bare-set}, spec: {replicas: 0, selector: {matchExpressions: [{key: set, operator: Exists}]}, template: {metadata: {labels: {set: x}}, spec: {containers: [{name: main, image: nginx}]}}}}
  ---
  {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: loose}, spec: {replicas: 0, selector: {matchLabels: {app: loose}, matchExpressions: [{key: app, operator: In, values: [loose, z]}, {key: old, operator: DoesNotExist}]}, template: {metadata: {labels: {app: loose}}, spec: {containers: [{name: main, image: nginx}]}}}}
  ---
  {apiVersion: batch/v1, kind: Job, metadata: {name: done}, spec: {template: {spec: {nodeName: node1, restartPolicy: Never, containers: [{name: main, image: busybox, command: [sleep, "1"]}]}}}}
  ---
  {apiVersion: batch/v1, kind: Job, metadata: {name: held}, spec: {suspend: true, template: {spec: {restartPolicy: Never, containers: [{name: main, image: busybox}]}}}}
steps:
  - kubectl: get nodes --sort-by=.metadata.name -o name
  - kubectl: get nodes --sort-by=.metadata.labels.rack -o name
  - kubectl: get nodes --sort-by=.metadata.labels.size -o name
  - kubectl: get nodes --sort-by=.metadata.name
  - kubectl: get pods a b c --sort-by=.spec.nodeName -o name
  - kubectl: set env deploy/web -e FOO
  - kubectl: set env deploy/web -e =x
  - kubectl: set env deploy/web A=1 A-
  - kubectl: set env deploy/web --list
  - kubectl: set env deploy/web A=2 C=3
  - kubectl: set env deploy/web --list
  - kubectl: set env deploy/web -e C-
  - kubectl: set env deploy/web
  - kubectl: set env deploy/web C- -e B-
  - kubectl: set env deploy/web D=1 -e D=2 -e E=3
  - kubectl: set env deploy/web --list
  - kubectl: set env deploy/web A=2
  - kubectl: set env node/node1 --list
  - kubectl: set env node/node1 A=1
  - kubectl: set image deploy/web main-
  - kubectl: set image deploy/web main=
  - kubectl: set image deploy/web ma*=redis
  - kubectl: set image deploy/web *=redis
  - kubectl: set resources deploy/web -c ma* --requests=cpu=1
  - kubectl: set resources deploy/web -c m?in --requests=cpu=2
  - kubectl: set env deploy/web -c [m]ain Z=1
  - kubectl: set image deploy/web main=redis main-
  - kubectl: set resources deploy/web --requests=memory=1ki
  - kubectl: set resources deploy/web --requests=memory=1GB
  - kubectl: set serviceaccount node/node1 robot
  - kubectl: create quota q --hard=cpu=1ki
  - kubectl: annotate node node1 note=
  - kubectl: expose deploy web --port=80
  - kubectl: expose deploy web --port=80 --selector=app=web --name=other
  - kubectl: expose deploy bare --port=80
  - kubectl: expose rs bare-set --port=80
  - kubectl: create service externalname far --external-name=example.com
  - kubectl: patch svc far --type=merge -p '{"spec":{"selector":null}}'
  - kubectl: expose svc far --port=80 --name=near
  - kubectl: expose rs loose --port=80
  - kubectl: expose deploy api --name=udp --protocol=UDP
  - kubectl: get svc udp -o jsonpath={.spec.ports}
  - kubectl: expose deploy api
  - kubectl: get svc api -o jsonpath={.spec.ports}
  - kubectl: create deployment caps --image=example.com/Web --replicas=0
  - kubectl: get deploy caps -o jsonpath={.spec.template.spec.containers[0].name}
  - wait: 3
  - kubectl: get jobs --field-selector status.successful=1 -o name
  - kubectl: get jobs --field-selector status.successful=0 -o name
  - kubectl: get jobs --field-selector status.failed=1 -o name
  - kubectl: get pods --field-selector status.podIPs=1 -o name
  - kubectl: wait pod/a --for=condition=Ready --timeout=-1s
  - kubectl: scale job/held --replicas=2
  - kubectl: autoscale deploy api --max=3 --cpu=50% --cpu-percent=40
  - kubectl: autoscale deploy api --max=3 --cpu-percent=40
  - kubectl: autoscale deploy web --max=3 --cpu=lots
  - kubectl: autoscale deploy web --max=3 --cpu=x%
  - kubectl: autoscale deploy web --max=3 --cpu=500 --memory=200
  - kubectl: get hpa web -o jsonpath={.spec.metrics}
  - kubectl: rollout status deploy/api --revision=-1
  - kubectl: rollout undo deploy/web --to-revision=-1
  - kubectl: label nodes node1 node2 --all x=y
  - kubectl: taint nodes --all x=y:NoSchedule --dry-run=client
  - kubectl: label pods --all --field-selector spec.nodeName=node10 x=y
  - kubectl: annotate pods --all --field-selector spec.nodeName=node10 x=y
  - kubectl: wait pods --all --field-selector spec.nodeName=node10 --for=condition=Ready
  - kubectl: delete pods --all --field-selector spec.nodeName=node10
---
name: terminal-describe-pod
about: What a pod's description says of a preemption, of gates, and of where variables come from.
cluster: |
  {apiVersion: v1, kind: Node, metadata: {name: n1}}
  ---
  {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 100}
  ---
  {apiVersion: v1, kind: Pod, metadata: {name: low}, spec: {nodeName: n1, containers: [{name: main, image: nginx, resources: {requests: {cpu: "3"}}}]}}
steps:
  - apply: |
      {apiVersion: v1, kind: Pod, metadata: {name: vip}, spec: {automountServiceAccountToken: false, priorityClassName: high, containers: [{name: main, image: nginx, resources: {requests: {cpu: "3"}}}]}}
  - kubectl: describe pod vip --show-events=false
  - apply: |
      {apiVersion: v1, kind: Pod, metadata: {name: gated}, spec: {automountServiceAccountToken: false, schedulingGates: [{name: example.com/wait}], readinessGates: [{conditionType: example.com/ok}], containers: [{name: main, image: nginx, env: [{name: A, valueFrom: {configMapKeyRef: {name: c, key: k}}}, {name: B, valueFrom: {secretKeyRef: {name: s, key: k, optional: true}}}, {name: C, valueFrom: {resourceFieldRef: {resource: requests.cpu, divisor: 1m}}}, {name: D, valueFrom: {resourceFieldRef: {resource: limits.memory}}}, {name: E, valueFrom: {resourceFieldRef: {resource: requests.cpu}}}], resources: {requests: {cpu: 250m}}, envFrom: [{configMapRef: {name: c}}, {prefix: S_, secretRef: {name: s, optional: true}}]}]}}
  - kubectl: describe pod gated --show-events=false
