format: 1
type: yaml
title:
  en: No locker yet
  zh: 柜子迟迟没来
text:
  en: |
    Zhang San must be in the lab, with a new locker. The storage class `$eager` is `Immediate`, and `$patient` is
    `WaitForFirstConsumer`. His file has two mistakes. Correct them.
  zh: 张三必须去实验室，还要有一个新柜子。存储类 `$eager` 是 `Immediate`，`$patient` 是 `WaitForFirstConsumer`。他的文件有两处错，请改正。

variants:
  eager, patient: [steel, wood]
  claim: [books, notes]

nodes:
  lab: {labels: {topology.kubernetes.io/zone: west, subject: chemistry}}
  room-1: {labels: {topology.kubernetes.io/zone: east}}
cluster: |
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    name: $eager
  provisioner: lockers.example.com
  volumeBindingMode: Immediate
  ---
  apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    name: $patient
  provisioner: lockers.example.com
  volumeBindingMode: WaitForFirstConsumer

files:
  zhang-san.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      name: $claim
    spec:
      storageClassName: $eager
      accessModes:
        - ReadWriteOnce
      resources:
        requests:
          storage: 1Gi
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: zhang-san
    spec:
      containers:
        - name: student
          image: nginx
      nodeSelector:
        subject: chemistry
      volumes:
        - name: locker
          persistentVolumeClaim:
            claimName: locker
may: [volumes, {settings: [PersistentVolumeClaim]}]

goals:
  - say:
      en: Zhang San is in `lab`, and uses the claim `$claim`.
      zh: 张三在 `lab` 里，用的是申领 `$claim`。
    runs: zhang-san
    on: lab
    also: [{bound: $claim, used_by: zhang-san}]
  - say:
      en: With his claim, he could still use a chemistry room in any building, and no other room.
      zh: 带着这个申领，任何一栋楼的化学教室他都还能去，别的教室都不行。
    before:
      - nodes:
          annexe: {labels: {topology.kubernetes.io/zone: east, subject: chemistry}}
          hut: {labels: {subject: chemistry}}
          studio: {labels: {topology.kubernetes.io/zone: west, subject: art}}
    could_use: zhang-san
    on: subject=chemistry
    also: [{bound: $claim, used_by: zhang-san}]

solution:
  replace: {"ClassName: $eager": "ClassName: $patient", "claimName: locker": "claimName: $claim"}
why:
  en: "`claimName` must be the name of the claim. And only `$patient` waits to learn which building the lab is in."
  zh: "`claimName` 必须是申领的名字。而且只有 `$patient` 会等到知道实验室在哪栋楼之后再装柜子。"
