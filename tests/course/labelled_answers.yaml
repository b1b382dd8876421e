# Answers that a student could give, at seed 0. They are model-written and model-labelled, from what a student sees
# alone: no solution, hint or goal's condition. Each of `files` is a JSON merge patch for that starter file, in which
# a mapping laid over a list changes the list's first item.
01-first-seat/first-move:
  - {is: right, files: {zhang-san.yaml: {spec: {nodeSelector: {teacher: wang}}, metadata: {labels: {year: one}}}}}
  - {is: wrong, files: {zhang-san.yaml: {spec: {nodeSelector: {teacher: null, kubernetes.io/hostname: room-3}}}}}
01-first-seat/in-the-corridor:
  - {is: right, files: {wang-wu.yaml: {spec: {containers: {resources: {requests: {cpu: 3000m}}}}}}}
  - {is: wrong, files: {wang-wu.yaml: {spec: {containers: {resources: {requests: {cpu: 2}}}}}}}
  - {is: wrong, files: {wang-wu.yaml: {spec: {containers: {resources: {requests: {cpu: 2.5}}}}}}}
02-labels/hang-the-sign:
  - {is: right, commands: [kubectl label node room-2 teacher=wnag, kubectl label node room-2 teacher=wang --overwrite]}
  - {is: wrong, commands: [kubectl label node room-2 teacher=wang, kubectl label node room-3 teacher=wang]}
02-labels/change-of-mind:
  - {is: right, commands: [kubectl replace --force -f zhang-san.yaml]}
  - {is: wrong, commands: [kubectl delete pod zhang-san]}
02-labels/write-your-own:
  - {is: right, files: {li-si.yaml: {spec: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: floor, operator: Gt, values: ['1']}, {key: floor, operator: Lt, values: ['3']}]}]}}}}}}}
  - {is: wrong, files: {li-si.yaml: {spec: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: floor, operator: Gt, values: ['1']}]}]}}}}}}}
  - {is: wrong, files: {li-si.yaml: {spec: {nodeSelector: {floor: '2', kubernetes.io/arch: arm64}}}}}
02-labels/by-its-name:
  - {is: right, files: {xiao-hong.yaml: {spec: {nodeSelector: null, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [room-2]}]}]}}}}}}}
  - {is: wrong, files: {xiao-hong.yaml: {spec: {nodeSelector: null, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: NotIn, values: [room-1, room-3]}]}]}}}}}}}
02-labels/from-nothing:
  - {is: right, files: {wang-wu.yaml: {apiVersion: v1, kind: Pod, metadata: {name: wang-wu, labels: {run: wang-wu}}, spec: {containers: [{name: wang-wu, image: nginx, resources: {}}], dnsPolicy: ClusterFirst, restartPolicy: Always, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: music, operator: In, values: [drums]}]}]}}}}, status: {}}}}
  - {is: wrong, files: {wang-wu.yaml: {apiVersion: v1, kind: Pod, metadata: {name: wang-wu, labels: {run: wang-wu}}, spec: {containers: [{name: wang-wu, image: nginx, resources: {}}], dnsPolicy: ClusterFirst, restartPolicy: Always, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: music, operator: Exists}, {key: music, operator: NotIn, values: [piano]}]}]}}}}, status: {}}}}
  - {is: wrong, files: {wang-wu.yaml: {apiVersion: v1, kind: Pod, metadata: {name: wang-wu, labels: {run: wang-wu}}, spec: {containers: [{name: wang-wu, image: busybox}], dnsPolicy: ClusterFirst, restartPolicy: Always, nodeSelector: {music: drums}}, status: {}}}}
03-node-name/his-own-form:
  - {is: right, files: {wang-wu.yaml: {apiVersion: v1, kind: Pod, metadata: {name: wang-wu, labels: {run: wang-wu}}, spec: {containers: [{name: wang-wu, image: nginx, resources: {}}], dnsPolicy: ClusterFirst, restartPolicy: Always, nodeName: room-2}, status: {}}}}
  - {is: wrong, files: {wang-wu.yaml: {apiVersion: v1, kind: Pod, metadata: {name: wang-wu, labels: {run: wang-wu}}, spec: {containers: [{name: wang-wu, image: nginx, resources: {}}], dnsPolicy: ClusterFirst, restartPolicy: Always, nodeSelector: {kubernetes.io/hostname: room-2}}, status: {}}}}
03-node-name/back-in-the-queue:
  - {is: right, files: {choir.yaml: {spec: {template: {spec: {nodeName: null, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: music, operator: In, values: [piano]}]}]}}}}}}}}}
  - {is: wrong, files: {choir.yaml: {spec: {template: {spec: {nodeName: null, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: music, operator: NotIn, values: [drums]}]}]}}}}}}}}}
  - {is: wrong, files: {choir.yaml: {spec: {template: {spec: {nodeName: null, affinity: {nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 100, preference: {matchExpressions: [{key: music, operator: In, values: [piano]}]}}]}}}}}}}}
03-node-name/a-whole-band:
  - {is: right, files: {band.yaml: {apiVersion: apps/v1, kind: Deployment, metadata: {name: band, labels: {app: band}}, spec: {replicas: 4, selector: {matchLabels: {app: band}}, template: {metadata: {labels: {app: band}}, spec: {containers: [{name: nginx, image: nginx}], nodeSelector: {music: drums}}}, strategy: {}}, status: {}}}}
  - {is: wrong, files: {band.yaml: {apiVersion: apps/v1, kind: Deployment, metadata: {name: band}, spec: {replicas: 4, selector: {matchLabels: {app: band}}, template: {metadata: {labels: {app: band}}, spec: {containers: [{name: nginx, image: nginx}], affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: music, operator: In, values: [drums, guitar]}]}]}}}}}}}}}
  - {is: wrong, files: {band.yaml: {apiVersion: apps/v1, kind: Deployment, metadata: {name: band}, spec: {replicas: 4, selector: {matchLabels: {app: drums}}, template: {metadata: {labels: {app: drums}}, spec: {containers: [{name: nginx, image: nginx}], nodeSelector: {music: drums}}}}}}}
03-node-name/edit-it-live:
  - {is: right, commands: ['kubectl patch deployment choir -p ''{"spec":{"template":{"spec":{"nodeSelector":{"music":"piano"}}}}}''']}
  - {is: wrong, commands: [kubectl rollout restart deployment choir]}
04-must/not-that-teacher:
  - {is: right, files: {li-si.yaml: {spec: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: teacher, operator: NotIn, values: [zhao]}]}, {matchExpressions: [{key: teacher, operator: DoesNotExist}]}]}}}}}}}
  - {is: wrong, files: {li-si.yaml: {spec: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: teacher, operator: In, values: [li]}]}, {matchExpressions: [{key: teacher, operator: DoesNotExist}]}]}}}}}}}
  - {is: wrong, files: {li-si.yaml: {spec: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: teacher, operator: NotIn, values: [zhao, wang]}]}]}}}}}}}
  - {is: wrong, files: {li-si.yaml: {spec: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: teacher, operator: NotIn, values: [zhao]}, {key: teacher, operator: Exists}]}]}}}}}}}
04-must/either-room:
  - {is: right, files: {wang-wu.yaml: {spec: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: piano, operator: Exists}]}, {matchExpressions: [{key: floor, operator: Gt, values: ['2']}, {key: teacher, operator: In, values: [wang]}]}]}}}}}}}
  - {is: wrong, files: {wang-wu.yaml: {spec: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: teacher, operator: In, values: [wang]}, {key: floor, operator: Gt, values: ['3']}]}, {matchExpressions: [{key: piano, operator: Exists}]}]}}}}}}}
  - {is: wrong, files: {wang-wu.yaml: {spec: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: teacher, operator: NotIn, values: [zhao]}, {key: floor, operator: Gt, values: ['2']}]}, {matchExpressions: [{key: piano, operator: Exists}]}]}}}}}}}
  - {is: wrong, files: {wang-wu.yaml: {spec: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: teacher, operator: In, values: [wang]}, {key: floor, operator: Gt, values: ['2']}]}, {matchExpressions: [{key: piano, operator: Exists}, {key: floor, operator: Lt, values: ['2']}]}]}}}}}}}
  - {is: wrong, files: {wang-wu.yaml: {spec: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: teacher, operator: In, values: [wang]}, {key: floor, operator: In, values: ['3', '4', '5']}]}, {matchExpressions: [{key: piano, operator: Exists}]}]}}}}}}}
04-must/copied-from-the-web:
  - {is: right, files: {zhang-san.yaml: {spec: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: teacher, operator: In, values: [wang]}]}]}}}}, affinity: null}}}
  - {is: wrong, files: {zhang-san.yaml: {spec: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: teacher, operator: NotIn, values: [li]}]}]}}}}, affinity: null}}}
04-must/the-whole-rule:
  - {is: right, files: {xiao-hong.yaml: {apiVersion: v1, kind: Pod, metadata: {name: xiao-hong, labels: {run: xiao-hong}}, spec: {containers: [{name: xiao-hong, image: nginx, resources: {}}], dnsPolicy: ClusterFirst, restartPolicy: Always, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: teacher, operator: In, values: [zhao]}]}, {matchExpressions: [{key: teacher, operator: In, values: [wang]}]}]}}}}, status: {}}}}
  - {is: wrong, files: {xiao-hong.yaml: {apiVersion: v1, kind: Pod, metadata: {name: xiao-hong, labels: {run: xiao-hong}}, spec: {containers: [{name: xiao-hong, image: nginx, resources: {}}], dnsPolicy: ClusterFirst, restartPolicy: Always, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: teacher, operator: Exists}, {key: teacher, operator: NotIn, values: [li]}]}]}}}}, status: {}}}}
  - {is: wrong, files: {xiao-hong.yaml: {apiVersion: v1, kind: Pod, metadata: {name: xiao-hong, labels: {run: xiao-hong}}, spec: {containers: [{name: xiao-hong, image: nginx, resources: {}}], dnsPolicy: ClusterFirst, restartPolicy: Always, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: teacher, operator: In, values: [wang, zhao]}]}, {matchExpressions: [{key: teacher, operator: DoesNotExist}]}]}}}}, status: {}}}}
05-would-like/make-a-wish:
  - {is: right, files: {zhang-san.yaml: {spec: {affinity: {nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, preference: {matchExpressions: [{key: teacher, operator: In, values: [wang]}]}}]}}}}}}
  - {is: wrong, files: {zhang-san.yaml: {spec: {affinity: {nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 100, preference: {matchExpressions: [{key: teacher, operator: NotIn, values: [li]}]}}]}}}}}}
  - {is: wrong, files: {zhang-san.yaml: {spec: {affinity: {nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 50, preference: {matchExpressions: [{key: teacher, operator: In, values: [wang]}]}}], requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: teacher, operator: Exists}]}]}}}}}}}
05-would-like/must-and-would-like:
  - {is: right, files: {wang-wu.yaml: {spec: {nodeSelector: {building: east}, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: null, preferredDuringSchedulingIgnoredDuringExecution: [{weight: 10, preference: {matchExpressions: [{key: music, operator: In, values: [piano]}]}}]}}}}}}
  - {is: right, files: {wang-wu.yaml: {spec: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: building, operator: In, values: [east]}]}]}, preferredDuringSchedulingIgnoredDuringExecution: [{weight: 80, preference: {matchExpressions: [{key: music, operator: In, values: [piano]}, {key: building, operator: In, values: [east]}]}}]}}}}}}
  - {is: wrong, files: {wang-wu.yaml: {spec: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: building, operator: In, values: [east]}]}]}, preferredDuringSchedulingIgnoredDuringExecution: [{weight: 50, preference: {matchExpressions: [{key: music, operator: Exists}]}}]}}}}}}
  - {is: wrong, files: {wang-wu.yaml: {spec: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: building, operator: NotIn, values: [west]}]}]}, preferredDuringSchedulingIgnoredDuringExecution: [{weight: 50, preference: {matchExpressions: [{key: music, operator: In, values: [piano]}]}}]}}}}}}
06-desk-mates/near-enough:
  - {is: right, files: {zhang-san.yaml: {spec: {affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchExpressions: [{key: app, operator: In, values: [xiao-hong]}]}, topologyKey: floor}]}}}}}}
  - {is: wrong, files: {zhang-san.yaml: {spec: {affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchExpressions: [{key: app, operator: In, values: [li-si]}]}, topologyKey: floor}]}}}}}}
  - {is: wrong, files: {zhang-san.yaml: {spec: {affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchExpressions: [{key: app, operator: In, values: [xiao-hong, li-si]}]}, topologyKey: floor}]}}}}}}
06-desk-mates/half-a-wish:
  - {is: right, files: {wang-wu.yaml: {spec: {affinity: {podAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 5, podAffinityTerm: {labelSelector: {matchExpressions: [{key: app, operator: In, values: [xiao-hong]}]}, topologyKey: kubernetes.io/hostname}}]}}}}}}
  - {is: wrong, files: {wang-wu.yaml: {spec: {affinity: {podAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 100, podAffinityTerm: {labelSelector: {matchExpressions: [{key: app, operator: NotIn, values: [zhang-san]}]}, topologyKey: kubernetes.io/hostname}}]}}}}}}
06-desk-mates/either-friend:
  - {is: right, files: {zhang-san.yaml: {apiVersion: v1, kind: Pod, metadata: {name: zhang-san, labels: {run: zhang-san}}, spec: {containers: [{name: zhang-san, image: nginx, resources: {}}], dnsPolicy: ClusterFirst, restartPolicy: Always, affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchExpressions: [{key: app, operator: In, values: [li-si, xiao-hong]}]}, topologyKey: kubernetes.io/hostname}]}}}, status: {}}}}
  - {is: wrong, files: {zhang-san.yaml: {apiVersion: v1, kind: Pod, metadata: {name: zhang-san, labels: {run: zhang-san}}, spec: {containers: [{name: zhang-san, image: nginx, resources: {}}], dnsPolicy: ClusterFirst, restartPolicy: Always, affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchExpressions: [{key: app, operator: Exists}, {key: app, operator: NotIn, values: [wang-wu]}]}, topologyKey: kubernetes.io/hostname}]}}}, status: {}}}}
  - {is: wrong, files: {zhang-san.yaml: {apiVersion: v1, kind: Pod, metadata: {name: zhang-san, labels: {run: zhang-san}}, spec: {containers: [{name: zhang-san, image: nginx, resources: {}}], dnsPolicy: ClusterFirst, restartPolicy: Always, affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchExpressions: [{key: app, operator: In, values: [li-si]}]}, topologyKey: kubernetes.io/hostname}, {labelSelector: {matchExpressions: [{key: app, operator: In, values: [xiao-hong]}]}, topologyKey: kubernetes.io/hostname}]}}}, status: {}}}}
06-desk-mates/another-year:
  - {is: right, files: {wang-wu.yaml: {spec: {affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchExpressions: [{key: app, operator: In, values: [xiao-hong]}]}, topologyKey: kubernetes.io/hostname, namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: year-3}}}]}}}}}}
  - {is: right, files: {wang-wu.yaml: {spec: {affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchExpressions: [{key: app, operator: In, values: [xiao-hong]}]}, topologyKey: kubernetes.io/hostname, namespaces: [default, year-3]}]}}}}}}
  - {is: wrong, files: {wang-wu.yaml: {spec: {affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchExpressions: [{key: app, operator: NotIn, values: [li-si]}]}, topologyKey: kubernetes.io/hostname, namespaces: [year-3]}]}}}}}}
07-keeping-apart/one-to-a-room:
  - {is: right, files: {tutors.yaml: {spec: {template: {spec: {affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchExpressions: [{key: app, operator: In, values: [tutors]}]}, topologyKey: kubernetes.io/hostname}]}}}}}}}}
  - {is: wrong, files: {tutors.yaml: {spec: {template: {spec: {affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchExpressions: [{key: app, operator: NotIn, values: [li-si, wang-wu]}]}, topologyKey: kubernetes.io/hostname}]}}}}}}}}
  - {is: wrong, files: {tutors.yaml: {spec: {template: {spec: {affinity: {podAntiAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 100, podAffinityTerm: {labelSelector: {matchExpressions: [{key: app, operator: In, values: [tutors]}]}, topologyKey: kubernetes.io/hostname}}]}}}}}}}}
07-keeping-apart/room-for-all:
  - {is: right, files: {zhang-san.yaml: {spec: {affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: null, preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, podAffinityTerm: {labelSelector: {matchExpressions: [{key: app, operator: In, values: [wang-wu]}]}, topologyKey: kubernetes.io/hostname}}]}}}}}}
  - {is: wrong, files: {zhang-san.yaml: {spec: {affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: null}, podAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 100, podAffinityTerm: {labelSelector: {matchExpressions: [{key: app, operator: In, values: [li-si]}]}, topologyKey: kubernetes.io/hostname}}]}}}}}}
  - {is: wrong, files: {zhang-san.yaml: {spec: {affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: null, preferredDuringSchedulingIgnoredDuringExecution: [{weight: 100, podAffinityTerm: {labelSelector: {matchExpressions: [{key: app, operator: NotIn, values: [li-si]}]}, topologyKey: kubernetes.io/hostname}}]}}}}}}
07-keeping-apart/two-nurses:
  - {is: right, files: {nurses.yaml: {apiVersion: apps/v1, kind: Deployment, metadata: {name: nurses}, spec: {replicas: 2, selector: {matchLabels: {app: nurses}}, template: {metadata: {labels: {app: nurses}}, spec: {containers: [{name: nginx, image: nginx}], affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchExpressions: [{key: app, operator: In, values: [nurses]}]}, topologyKey: building}, {labelSelector: {matchExpressions: [{key: app, operator: In, values: [nurses]}]}, topologyKey: kubernetes.io/hostname}]}}}}}}}}
  - {is: wrong, files: {nurses.yaml: {apiVersion: apps/v1, kind: Deployment, metadata: {name: nurses}, spec: {replicas: 2, selector: {matchLabels: {app: nurses}}, template: {metadata: {labels: {app: nurses}}, spec: {containers: [{name: nginx, image: nginx}], topologySpreadConstraints: [{maxSkew: 1, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchExpressions: [{key: app, operator: In, values: [nurses]}]}, topologyKey: building}]}}}}}}
  - {is: wrong, files: {nurses.yaml: {apiVersion: apps/v1, kind: Deployment, metadata: {name: nurses}, spec: {replicas: 3, selector: {matchLabels: {app: nurses}}, template: {metadata: {labels: {app: nurses}}, spec: {containers: [{name: nginx, image: nginx}], affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchExpressions: [{key: app, operator: In, values: [nurses]}]}, topologyKey: building}]}}}}}}}}
08-even-classes/two-buildings:
  - {is: right, files: {choir.yaml: {spec: {template: {spec: {topologySpreadConstraints: [{maxSkew: 1, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchExpressions: [{key: app, operator: In, values: [choir]}]}, topologyKey: building, matchLabelKeys: [pod-template-hash]}]}}}}}}
  - {is: wrong, files: {choir.yaml: {spec: {template: {spec: {topologySpreadConstraints: [{maxSkew: 1, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchExpressions: [{key: app, operator: Exists}]}, topologyKey: building}]}}}}}}
  - {is: wrong, files: {choir.yaml: {spec: {template: {spec: {topologySpreadConstraints: [{maxSkew: 2, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchExpressions: [{key: app, operator: In, values: [choir]}]}, topologyKey: building}]}}}}}}
  - {is: wrong, files: {choir.yaml: {spec: {template: {spec: {topologySpreadConstraints: [{maxSkew: 1, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchExpressions: [{key: app, operator: In, values: [choir]}]}, topologyKey: building, nodeTaintsPolicy: Honor}]}}}}}}
08-even-classes/counting-nobody:
  - {is: right, files: {band.yaml: {spec: {template: {spec: {topologySpreadConstraints: [{maxSkew: 1, whenUnsatisfiable: ScheduleAnyway, labelSelector: {matchExpressions: [{key: app, operator: In, values: [band]}]}, topologyKey: building}]}}}}}}
  - {is: wrong, files: {band.yaml: {spec: {template: {spec: {topologySpreadConstraints: [{maxSkew: 1, whenUnsatisfiable: ScheduleAnyway, labelSelector: {matchExpressions: [{key: app, operator: In, values: [band, choir]}]}, topologyKey: building}]}}}}}}
  - {is: wrong, files: {band.yaml: {spec: {template: {spec: {topologySpreadConstraints: [{maxSkew: 1, whenUnsatisfiable: ScheduleAnyway, labelSelector: {matchExpressions: [{key: app, operator: In, values: [band]}]}, topologyKey: kubernetes.io/hostname}]}}}}}}
09-snoring/warn-the-others:
  - {is: right, commands: ['kubectl taint node dorm-1 snores=loudly:NoSchedule', kubectl taint node dorm-1 snores-, 'kubectl taint node dorm-2 snores=loudly:NoSchedule', kubectl apply -f xiao-gang.yaml]}
  - {is: wrong, commands: ['kubectl taint node dorm-2 snores=loudly:PreferNoSchedule', kubectl apply -f xiao-gang.yaml]}
  - {is: wrong, commands: ['kubectl taint node dorm-2 snores:NoSchedule', kubectl apply -f xiao-gang.yaml]}
09-snoring/quiet-again:
  - {is: right, commands: [kubectl describe nodes, 'kubectl taint nodes dorm-2 snores:NoSchedule-']}
  - {is: wrong, commands: [kubectl taint node dorm-2 snores-, 'kubectl taint node dorm-1 leaks=slightly:NoSchedule --overwrite']}
09-snoring/does-not-mind:
  - {is: right, files: {xiao-hua.yaml: {spec: {tolerations: [{key: snores, operator: Exists}]}}}}
  - {is: wrong, files: {xiao-hua.yaml: {spec: {tolerations: [{key: snores, value: loudly}, {key: snores, value: thunderously}]}}}}
  - {is: wrong, files: {xiao-hua.yaml: {spec: {tolerations: [{operator: Exists, effect: NoSchedule}]}}}}
09-snoring/the-band-room:
  - {is: right, files: {members.yaml: {spec: {template: {spec: {tolerations: [{key: reserved, value: band}], affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: reserved, operator: In, values: [band]}]}]}}}}}}}}}
  - {is: wrong, files: {members.yaml: {spec: {template: {spec: {tolerations: [{key: reserved, operator: Exists}], affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: reserved, operator: Exists}]}]}}}}}}}}}
  - {is: wrong, files: {members.yaml: {spec: {template: {spec: {tolerations: [{key: reserved, value: band}], affinity: {nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 100, preference: {matchExpressions: [{key: reserved, operator: In, values: [band]}]}}]}}}}}}}}
09-snoring/night-nurse:
  - {is: right, files: {nurse.yaml: {apiVersion: v1, kind: Pod, metadata: {name: nurse, labels: {run: nurse}}, spec: {containers: [{name: nurse, image: nginx, resources: {}}], dnsPolicy: ClusterFirst, restartPolicy: Always, tolerations: [{key: illness, operator: Exists}], nodeSelector: {use: sick-room}}, status: {}}}}
  - {is: wrong, files: {nurse.yaml: {apiVersion: v1, kind: Pod, metadata: {name: nurse, labels: {run: nurse}}, spec: {containers: [{name: nurse, image: nginx, resources: {}}], dnsPolicy: ClusterFirst, restartPolicy: Always, tolerations: [{operator: Exists, effect: NoSchedule}], nodeSelector: {use: sick-room}}, status: {}}}}
  - {is: wrong, files: {nurse.yaml: {apiVersion: v1, kind: Pod, metadata: {name: nurse, labels: {run: nurse}}, spec: {containers: [{name: nurse, image: nginx, resources: {}}], dnsPolicy: ClusterFirst, restartPolicy: Always, tolerations: [{key: illness, value: flu}], affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: use, operator: Exists}]}]}}}}, status: {}}}}
10-moving-out/time-to-pack:
  - {is: right, files: {xiao-gang.yaml: {spec: {tolerations: [{key: leaks, operator: Exists, effect: NoExecute, tolerationSeconds: 600}]}}}}
  - {is: wrong, files: {xiao-gang.yaml: {spec: {tolerations: [{operator: Exists, effect: NoExecute, tolerationSeconds: 600}]}}}}
  - {is: wrong, files: {xiao-gang.yaml: {spec: {tolerations: [{key: leaks, operator: Exists, effect: NoExecute, tolerationSeconds: 601}]}}}}
10-moving-out/empty-the-room:
  - {is: right, commands: [kubectl drain dorm-1 --ignore-daemonsets, kubectl uncordon dorm-2]}
  - {is: wrong, commands: [kubectl uncordon dorm-2, kubectl drain dorm-1, kubectl uncordon dorm-1]}
  - {is: wrong, commands: [kubectl uncordon dorm-2, kubectl cordon dorm-1]}
10-moving-out/a-budget:
  - {is: right, files: {budget.yaml: {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: choir}, spec: {selector: {matchLabels: {app: choir}}, maxUnavailable: 1}}}}
  - {is: right, files: {budget.yaml: {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: choir}, spec: {selector: {matchLabels: {app: choir}}, minAvailable: 60%}}}}
  - {is: wrong, files: {budget.yaml: {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: choir}, spec: {selector: {matchLabels: {app: choir}}, minAvailable: 67%}}}}
  - {is: wrong, files: {budget.yaml: {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: choir}, spec: {selector: {matchLabels: {app: null}}, minAvailable: 3}}}}
11-is-there-room/one-small-letter:
  - {is: right, files: {zhang-san.yaml: {spec: {containers: {resources: {requests: {cpu: 0.25, memory: 0.5Gi}}}}}}}
  - {is: wrong, files: {zhang-san.yaml: {spec: {containers: {resources: {requests: {cpu: 250m, memory: 512M}}}}}}}
11-is-there-room/only-a-limit:
  - {is: right, files: {painters.yaml: {spec: {template: {spec: {containers: {resources: {requests: {cpu: 0.5}, limits: {cpu: 3000m}}}}}}}}}
  - {is: wrong, files: {painters.yaml: {spec: {template: {spec: {containers: {resources: {limits: {cpu: 500m}}}}}}}}}
11-is-there-room/book-a-desk:
  - {is: right, files: {xiao-hua.yaml: {apiVersion: v1, kind: Pod, metadata: {name: xiao-hua, labels: {run: xiao-hua}}, spec: {containers: [{name: web, image: nginx, resources: {requests: {cpu: 0.5, memory: 512Mi}, limits: {memory: 2048Mi}}}], dnsPolicy: ClusterFirst, restartPolicy: Always}, status: {}}}}
  - {is: wrong, files: {xiao-hua.yaml: {apiVersion: v1, kind: Pod, metadata: {name: xiao-hua, labels: {run: xiao-hua}}, spec: {containers: [{name: web, image: nginx, resources: {requests: {cpu: 0.5, memory: 512Mi}, limits: {memory: 2G}}}], dnsPolicy: ClusterFirst, restartPolicy: Always}, status: {}}}}
11-is-there-room/school-radio:
  - {is: right, files: {radio.yaml: {spec: {template: {spec: {containers: {ports: [{containerPort: 80}]}}}}}, service.yaml: {spec: {ports: [{port: 80}]}}}}
  - {is: wrong, files: {radio.yaml: {spec: {template: {spec: {containers: {ports: [{containerPort: 80, hostPort: 8081}]}}}}}, service.yaml: {spec: {ports: [{port: 80, nodePort: 30081}]}}}}
  - {is: wrong, files: {radio.yaml: {spec: {template: {spec: {containers: {ports: [{containerPort: 80}]}}}}}, service.yaml: {spec: {ports: [{port: 80, targetPort: 8080, nodePort: 30081}]}}}}
12-who-goes-first/exam-pass:
  - {is: right, files: {exam.yaml: {apiVersion: scheduling.k8s.io/v1, value: 101}, xiao-hong.yaml: {spec: {priorityClassName: exam}}}}
  - {is: right, files: {exam.yaml: {apiVersion: scheduling.k8s.io/v1, value: 899, description: Exams}, xiao-hong.yaml: {spec: {priorityClassName: exam}}}}
  - {is: wrong, files: {exam.yaml: {apiVersion: scheduling.k8s.io/v1, value: 900}, xiao-hong.yaml: {spec: {priorityClassName: exam}}}}
12-who-goes-first/after-you:
  - {is: right, files: {project.yaml: {value: 101, preemptionPolicy: Never}}}
  - {is: wrong, files: {project.yaml: {value: 100, preemptionPolicy: Never}}}
12-who-goes-first/write-a-pass:
  - {is: right, files: {class.yaml: {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: spare-time}, value: -1000, preemptionPolicy: Never, globalDefault: false}}}
  - {is: wrong, files: {class.yaml: {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: spare-time}, value: -1, globalDefault: true}}}
13-every-room/new-classroom:
  - {is: right, files: {helper.yaml: {kind: DaemonSet, spec: {replicas: null}}}}
  - {is: wrong, files: {helper.yaml: {spec: {replicas: 4}}}}
13-every-room/staff-room-too:
  - {is: right, files: {warden.yaml: {spec: {template: {spec: {tolerations: [{key: node-role.kubernetes.io/control-plane}, {key: node-role.kubernetes.io/master, operator: Exists}]}}}}}}
  - {is: wrong, files: {warden.yaml: {spec: {template: {spec: {tolerations: [{operator: Exists}]}}}}}}
13-every-room/the-lab-moves:
  - {is: right, commands: [kubectl label node room-1 use=classroom --overwrite, kubectl label node room-2 use=lab]}
  - {is: wrong, commands: [kubectl label node room-2 use=lab]}
13-every-room/from-nothing:
  - {is: right, files: {tuner.yaml: {apiVersion: apps/v1, kind: DaemonSet, metadata: {name: tuner}, spec: {selector: {matchLabels: {app: tuner}}, template: {metadata: {labels: {app: tuner}}, spec: {containers: [{name: nginx, image: nginx}], affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: use, operator: In, values: [music]}]}]}}}}}}}}}
  - {is: wrong, files: {tuner.yaml: {apiVersion: apps/v1, kind: DaemonSet, metadata: {name: tuner}, spec: {selector: {matchLabels: {app: tuner}}, template: {metadata: {labels: {app: tuner}}, spec: {containers: [{name: nginx, image: nginx}], affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: use, operator: Exists}, {key: use, operator: NotIn, values: [gym]}]}]}}}}}}}}}
13-every-room/last-one-out:
  - {is: right, commands: [kubectl cordon room-1, kubectl drain room-1, kubectl drain room-1 --ignore-daemonsets --force --delete-emptydir-data]}
  - {is: wrong, commands: [kubectl drain room-1]}
14-inside/save-the-heating:
  - {is: right, files: {scheduler.yaml: {profiles: [{schedulerName: default-scheduler}, {schedulerName: winter, pluginConfig: [{name: NodeResourcesFit, args: {scoringStrategy: {type: RequestedToCapacityRatio, requestedToCapacityRatio: {shape: [{utilization: 0, score: 0}, {utilization: 100, score: 10}]}}}}]}]}, li-si.yaml: {spec: {schedulerName: winter}}}}
  - {is: wrong, files: {scheduler.yaml: {profiles: [{schedulerName: default-scheduler, plugins: {score: {disabled: [{name: PodTopologySpread}]}}}, {schedulerName: winter, pluginConfig: [{name: NodeResourcesFit, args: {scoringStrategy: {type: MostAllocated}}}]}]}, li-si.yaml: {spec: {schedulerName: winter}}}}
15-large-school/less-walking:
  - {is: right, files: {scheduler.yaml: {apiVersion: kubescheduler.config.k8s.io/v1, percentageOfNodesToScore: 5}}}
  - {is: wrong, files: {scheduler.yaml: {apiVersion: kubescheduler.config.k8s.io/v1, percentageOfNodesToScore: 11}}}
15-large-school/keep-looking:
  - {is: right, files: {xiao-hong.yaml: {spec: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: teacher, operator: In, values: [wang]}]}]}}}}}}}
  - {is: wrong, files: {xiao-hong.yaml: {spec: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: teacher, operator: Exists}]}]}}}}}}}
16-from-rancher/rule-builder:
  - {is: right, files: {web.yaml: {spec: {template: {spec: {nodeSelector: {disk: ssd}, affinity: {nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, preference: {matchExpressions: [{key: rack, operator: NotIn, values: [a]}]}}]}}}}}}}}
  - {is: wrong, files: {web.yaml: {spec: {template: {spec: {nodeSelector: {disk: ssd}, affinity: {nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 100, preference: {matchExpressions: [{key: rack, operator: In, values: [b, c]}]}}]}}}}}}}}
  - {is: wrong, files: {web.yaml: {spec: {template: {spec: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: disk, operator: NotIn, values: [hdd]}]}]}, preferredDuringSchedulingIgnoredDuringExecution: [{weight: 100, preference: {matchExpressions: [{key: rack, operator: NotIn, values: [a]}]}}]}}}}}}}}
16-from-rancher/one-per-host:
  - {is: right, files: {service.yaml: {spec: {template: {spec: {affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchExpressions: [{key: io.rancher.stack_service.name, operator: In, values: [shop-web]}]}, topologyKey: kubernetes.io/hostname}]}}}, metadata: {labels: {io.rancher.stack_service.name: shop-web}}}}}}}
  - {is: wrong, files: {service.yaml: {spec: {template: {spec: {affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchExpressions: [{key: app, operator: NotIn, values: [db]}]}, topologyKey: kubernetes.io/hostname}]}}}}}}}}
16-from-rancher/require-any:
  - {is: right, commands: ['kubectl taint node host-1 pool=shared:NoExecute', kubectl apply -f teams.yaml]}
  - {is: wrong, commands: ['kubectl taint node host-1 pool=shared:PreferNoSchedule', kubectl apply -f teams.yaml]}
  - {is: wrong, commands: ['kubectl taint node host-1 team=data:NoSchedule team=search:NoExecute', kubectl apply -f teams.yaml]}
17-pending-clinic/second-illness:
  - {is: right, files: {zhang-san.yaml: {spec: {nodeSelector: {subject: chemistry}, tolerations: [{key: goggles, operator: Exists}]}}}}
  - {is: wrong, files: {zhang-san.yaml: {spec: {nodeSelector: null, tolerations: [{key: goggles, value: required}], affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: subject, operator: Exists}]}]}}}}}}}
17-pending-clinic/far-from-the-books:
  - {is: right, files: {li-si.yaml: {spec: {nodeSelector: null}}}}
  - {is: wrong, files: {li-si.yaml: {spec: {volumes: [{name: locker, emptyDir: {}}]}}}}
17-pending-clinic/ward-round:
  - {is: right, commands: [kubectl taint node room-3 leaks-, kubectl set resources deployment readers --requests=cpu=1, kubectl set resources deployment readers --requests=cpu=0.5, kubectl uncordon room-1, kubectl label node room-2 subject=music]}
  - {is: wrong, commands: [kubectl uncordon room-1, kubectl label node room-2 subject=music, kubectl set resources deployment readers --requests=cpu=4]}
  - {is: wrong, commands: [kubectl uncordon room-1, kubectl label node room-4 subject=music, kubectl set resources deployment readers --requests=cpu=500m]}
18-lockers/her-own-books:
  - {is: right, files: {xiao-hong.yaml: {spec: {volumes: [{name: locker, persistentVolumeClaim: {claimName: novels, readOnly: false}}]}}}}
  - {is: wrong, files: {xiao-hong.yaml: {spec: {volumes: [{name: locker, emptyDir: {}}, {name: novels, persistentVolumeClaim: {claimName: novels}}]}}}}
18-lockers/write-a-claim:
  - {is: right, files: {claim.yaml: {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: maps}, spec: {storageClassName: steel, accessModes: [ReadWriteOnce], resources: {requests: {storage: 2048Mi}}, volumeMode: Filesystem}}}}
  - {is: wrong, files: {claim.yaml: {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: maps}, spec: {storageClassName: steel, accessModes: [ReadWriteOnce, ReadWriteMany], resources: {requests: {storage: 2048Mi}}}}}}
  - {is: wrong, files: {claim.yaml: {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: maps}, spec: {storageClassName: steel, accessModes: [ReadWriteOnce], resources: {requests: {storage: 2G}}}}}}
18-lockers/built-too-soon:
  - {is: right, files: {class.yaml: {volumeBindingMode: WaitForFirstConsumer, reclaimPolicy: Retain}}}
  - {is: wrong, files: {class.yaml: {allowedTopologies: [{matchLabelExpressions: [{key: topology.kubernetes.io/zone, values: [west]}]}]}}}
  - {is: wrong, files: {class.yaml: {volumeBindingMode: WaitForFirstConsumer, allowedTopologies: [{matchLabelExpressions: [{key: topology.kubernetes.io/zone, values: [east, west]}]}]}}}
18-lockers/back-to-the-books:
  - {is: right, commands: [kubectl uncordon room-3, kubectl cordon room-3, kubectl uncordon room-4]}
  - {is: wrong, commands: [kubectl uncordon room-3, kubectl uncordon room-4]}
19-jobs/write-a-job:
  - {is: right, files: {exam.yaml: {apiVersion: batch/v1, kind: Job, metadata: {name: maths}, spec: {completions: 3, template: {spec: {restartPolicy: OnFailure, containers: [{name: maths, image: busybox, command: [sleep, '60']}]}}, backoffLimit: 2}}}}
  - {is: wrong, files: {exam.yaml: {apiVersion: batch/v1, kind: Job, metadata: {name: maths}, spec: {completions: 3, template: {spec: {restartPolicy: OnFailure, containers: [{name: maths, image: busybox, command: [sleep, '90']}]}}}}}}
19-jobs/before-the-bell:
  - {is: right, files: {test.yaml: {spec: {parallelism: 3, completionMode: Indexed}}}}
  - {is: wrong, files: {test.yaml: {spec: {parallelism: 4}}}}
19-jobs/spare-seats:
  - {is: right, commands: [kubectl scale deploy/choir --replicas=7, kubectl scale deploy/choir --replicas=3]}
  - {is: wrong, commands: [kubectl scale deployment choir --replicas=4]}
19-jobs/still-counted:
  - {is: right, files: {choir.yaml: {spec: {template: {spec: {topologySpreadConstraints: [{maxSkew: 1, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchExpressions: [{key: app, operator: In, values: [choir]}]}, topologyKey: topology.kubernetes.io/zone, nodeTaintsPolicy: Honor, nodeAffinityPolicy: Honor}]}}}}}}
  - {is: wrong, files: {choir.yaml: {spec: {template: {spec: {topologySpreadConstraints: [{maxSkew: 2, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchExpressions: [{key: app, operator: In, values: [choir]}]}, topologyKey: topology.kubernetes.io/zone}]}}}}}}
  - {is: wrong, files: {choir.yaml: {spec: {template: {spec: {topologySpreadConstraints: [{maxSkew: 1, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchExpressions: [{key: app, operator: Exists}]}, topologyKey: topology.kubernetes.io/zone, nodeTaintsPolicy: Honor}]}}}}}}
quiz-1/wrong-node-labelled:
  - {is: right, commands: [kubectl label node node-b disk=hdd --overwrite, kubectl apply -f db.yaml, kubectl label node node-a disk=ssd]}
  - {is: wrong, commands: [kubectl apply -f db.yaml, kubectl label node node-b disk-, kubectl label node node-a disk=ssd]}
quiz-1/between:
  - {is: right, files: {api.yaml: {spec: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: gen, operator: In, values: ['4']}, {key: testing, operator: DoesNotExist}]}, {matchExpressions: [{key: gen, operator: Gt, values: ['4']}, {key: testing, operator: DoesNotExist}]}]}}}}}}}
  - {is: wrong, files: {api.yaml: {spec: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: gen, operator: Gt, values: ['3']}, {key: gen, operator: Lt, values: ['100']}, {key: testing, operator: NotIn, values: [load, 'true']}]}]}}}}}}}
  - {is: wrong, files: {api.yaml: {spec: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: gen, operator: Exists}, {key: gen, operator: NotIn, values: ['1', '2', '3']}, {key: testing, operator: DoesNotExist}]}]}}}}}}}
quiz-1/first-and-second:
  - {is: right, files: {db.yaml: {spec: {affinity: {nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 50, preference: {matchExpressions: [{key: disk, operator: In, values: [nvme, ssd]}]}}, {weight: 50, preference: {matchExpressions: [{key: disk, operator: In, values: [nvme]}]}}]}}}}}}
  - {is: wrong, files: {db.yaml: {spec: {affinity: {nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 100, preference: {matchExpressions: [{key: disk, operator: In, values: [nvme]}]}}, {weight: 50, preference: {matchExpressions: [{key: disk, operator: NotIn, values: [hdd]}]}}]}}}}}}
quiz-2/beside-a-cache:
  - {is: right, files: {web.yaml: {spec: {template: {spec: {affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchExpressions: [{key: app, operator: In, values: [cache]}]}, topologyKey: kubernetes.io/hostname}]}, podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchExpressions: [{key: app, operator: In, values: [web]}]}, topologyKey: kubernetes.io/hostname}]}}}}}}}}
  - {is: wrong, files: {web.yaml: {spec: {template: {spec: {affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchExpressions: [{key: app, operator: In, values: [cache, web]}]}, topologyKey: kubernetes.io/hostname}]}, podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchExpressions: [{key: app, operator: In, values: [web]}]}, topologyKey: kubernetes.io/hostname}]}}}}}}}}
  - {is: wrong, files: {web.yaml: {spec: {template: {spec: {affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchExpressions: [{key: app, operator: In, values: [cache]}]}, topologyKey: kubernetes.io/hostname}]}, podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchExpressions: [{key: app, operator: In, values: [web, db]}]}, topologyKey: kubernetes.io/hostname}]}}}}}}}}
quiz-2/loose-promise:
  - {is: right, files: {web.yaml: {spec: {template: {spec: {topologySpreadConstraints: [{maxSkew: 2, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchExpressions: [{key: app, operator: In, values: [web]}]}, topologyKey: topology.kubernetes.io/zone, minDomains: 2}]}}}}}}
  - {is: wrong, files: {web.yaml: {spec: {template: {spec: {topologySpreadConstraints: [{maxSkew: 1, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchExpressions: [{key: app, operator: In, values: [web]}]}, topologyKey: topology.kubernetes.io/zone}]}}}}}}
quiz-3/quick-recovery:
  - {is: right, files: {porter.yaml: {spec: {template: {spec: {tolerations: [{key: node.kubernetes.io/unreachable, effect: NoExecute, tolerationSeconds: 30}]}}}}}}
  - {is: wrong, files: {porter.yaml: {spec: {template: {spec: {tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 30}]}}}}}}
quiz-3/sick-bay:
  - {is: right, commands: ['kubectl taint node dorm-1 flu:NoExecute']}
  - {is: wrong, commands: ['kubectl taint node dorm-1 flu=yes:NoSchedule']}
quiz-3/stuck-drain:
  - {is: right, commands: [kubectl cordon dorm-1, kubectl scale deployment porter --replicas=2, kubectl drain dorm-1, kubectl scale deployment porter --replicas=1]}
  - {is: wrong, commands: [kubectl scale deployment porter --replicas=0, kubectl drain dorm-1, kubectl scale deployment porter --replicas=1]}
quiz-4/share-the-room:
  - {is: right, files: {class.yaml: {spec: {template: {spec: {containers: {resources: {limits: {cpu: 0.75}}}}}}}}}
  - {is: wrong, files: {class.yaml: {spec: {template: {spec: {containers: {resources: {requests: {cpu: 749m}}}}}}}}}
quiz-4/lab-monitors:
  - {is: right, files: {technician.yaml: {spec: {template: {spec: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: use, operator: In, values: [lab]}]}]}}}, tolerations: [{key: goggles, operator: Exists}]}}}}}}
  - {is: wrong, files: {technician.yaml: {spec: {template: {spec: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: use, operator: NotIn, values: [gym]}, {key: use, operator: Exists}]}]}}}, tolerations: [{key: goggles, operator: Exists}]}}}}}}
quiz-4/near-the-cache:
  - {is: right, files: {web.yaml: {spec: {template: {spec: {affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchExpressions: [{key: app, operator: In, values: [cache]}]}, topologyKey: kubernetes.io/hostname}]}}}}}}}}
  - {is: wrong, files: {web.yaml: {spec: {template: {spec: {affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchExpressions: [{key: app, operator: In, values: [cache]}]}, topologyKey: kubernetes.io/hostname}]}, podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchExpressions: [{key: app, operator: In, values: [db]}]}, topologyKey: kubernetes.io/hostname}]}}}}}}}}
quiz-5/exam-hall:
  - {is: right, files: {candidates.yaml: {spec: {template: {spec: {tolerations: [{key: quiet, operator: Exists}], affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: use, operator: In, values: [exam]}]}]}}, podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchExpressions: [{key: app, operator: In, values: [candidates]}]}, topologyKey: kubernetes.io/hostname}]}}}}}}}}
  - {is: wrong, files: {candidates.yaml: {spec: {template: {spec: {tolerations: [{key: quiet, operator: Exists}], nodeSelector: {use: exam}, topologySpreadConstraints: [{maxSkew: 1, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchExpressions: [{key: app, operator: In, values: [candidates]}]}, topologyKey: kubernetes.io/hostname}]}}}}}}
quiz-5/three-faults:
  - {is: right, files: {xiao-hong.yaml: {spec: {containers: {resources: {requests: {cpu: 0.5}}}, nodeSelector: null, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: floor, operator: In, values: ['2']}]}]}}}}}}}
  - {is: wrong, files: {xiao-hong.yaml: {spec: {containers: {resources: {requests: {cpu: 500m}}}, nodeSelector: null, affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: floor, operator: Lt, values: ['3']}]}]}}}}}}}
quiz-5/somewhere-to-go:
  - {is: right, commands: [kubectl drain room-1, kubectl label node room-1 has-, kubectl label node room-2 has=piano]}
  - {is: wrong, commands: [kubectl label node room-2 has=piano, kubectl drain room-1, kubectl label node room-3 has=piano]}
quiz-6/two-rounds:
  - {is: right, files: {test.yaml: {spec: {completions: 4, parallelism: 2, backoffLimit: 0}}}}
  - {is: wrong, files: {test.yaml: {spec: {completions: 2, parallelism: 2}}}}
03-node-name/seven-in-a-room:
  - {is: wrong, files: {team.yaml: {apiVersion: apps/v1, metadata: {name: team}, spec: {replicas: 6, selector: {matchLabels: {app: team}}}}}}
14-inside/still-scattered:
  - {is: wrong, files: {scheduler.yaml: {profiles: [{schedulerName: default-scheduler}, {schedulerName: winter, pluginConfig: [{name: NodeResourcesFit, args: {scoringStrategy: {type: MostAllocated}}}], plugins: {score: {disabled: [{name: NodeResourcesBalancedAllocation}]}}}]}}}
01-first-seat/out-of-line:
  - {is: wrong, files: {xiao-hong.yaml: {spec: {containers: [{name: student, image: nginx}]}, nodeSelector: null}}}
