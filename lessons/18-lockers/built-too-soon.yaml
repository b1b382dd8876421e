format: 1
type: yaml
title:
  en: Built too soon
  zh: 柜子装早了
text:
  en: |
    Li Si must be in the $subject.en room, and his new locker lands in the wrong building. Change the StorageClass so
    that he is seated, whichever building has that room. Here, each edit builds the locker again.
  zh: 李四必须去$subject.zh教室，可他的新柜子装错了楼。请修改存储类，不管这间教室在哪栋楼，他都能坐下。在这里，每改一次，柜子都会重新装。

variants:
  subject: [{label: music, en: music, zh: 音乐}, {label: art, en: art, zh: 美术}]
  his, other: [room-2, room-1]

nodes:
  $his: {labels: {topology.kubernetes.io/zone: west, subject: $subject.label}}
  $other: {labels: {topology.kubernetes.io/zone: east}}

files:
  class.yaml: |
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata:
      name: steel
    provisioner: lockers.example.com
    # ...
  li-si.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      name: books
    spec:
      storageClassName: steel
      accessModes:
        - ReadWriteOnce
      resources:
        requests:
          storage: 1Gi
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: li-si
    spec:
      containers:
        - name: student
          image: nginx
      nodeSelector:
        subject: $subject.label
      volumes:
        - name: locker
          persistentVolumeClaim:
            claimName: books
may: [{settings: [StorageClass]}]

goals:
  - say:
      en: Li Si is in the $subject.en room, with his locker.
      zh: 李四在$subject.zh教室里，也用上了柜子。
    runs: li-si
    on: $his
    also: [{bound: books, used_by: li-si}]
  - say:
      en: If that room closes and another like it opens in a third building, he sits there.
      zh: 如果这间教室关门，第三栋楼里开了一间同样的，他就坐到那里。
    before:
      - kubectl cordon $his
      - nodes: {annexe: {labels: {topology.kubernetes.io/zone: north, subject: $subject.label}}}
    runs: li-si
    on: annexe
    also: [{bound: books, used_by: li-si}]
hints:
  - en: The StorageClass does not say when to make a volume, so it does it at once.
    zh: 这个存储类没说什么时候创建卷，所以申领一来它就创建。
  - en: Add `volumeBindingMode`. A StorageClass has no `spec`, so the line starts at the left edge.
    zh: 加上 `volumeBindingMode`。存储类没有 `spec`，这一行顶格写。

solution:
  fill: "volumeBindingMode: WaitForFirstConsumer"
mistakes:
  one-building:
    answer:
      fill: |
        allowedTopologies:
          - matchLabelExpressions:
              - key: topology.kubernetes.io/zone
                values:
                  - west
    say:
      en: Now every locker is built in `west`. That helps only while the room is there. Let the locker follow the pod.
      zh: 这样所有柜子都装在 `west`，只有教室正好在那儿才管用。应该让柜子跟着 Pod 走。
why:
  en: |
    The scheduler now chooses the node first. In a real cluster the mode of a class cannot be edited, and a volume that
    exists stays where it is. So you would make a new class and a new claim.
  zh: 现在是调度器先选节点了。在真实集群里，存储类的这个模式不能修改，已经建好的卷也不会挪地方，所以要新建存储类和申领。
