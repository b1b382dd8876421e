format: 1
prompt:
  en: "`room-3` has won. Follow Zhang San through the last five steps."
  zh: "`room-3` 胜出了。跟着张三走完最后五步。"
nodes:
  room-1: {}
  room-2: {}
  room-3: {}
pods:
  li-si: {node: room-1, cpu: 3, memory: 6Gi}
  wang-wu: {node: room-2, cpu: 1, memory: 2Gi}
pod: zhang-san
spec: |
  containers:
  - name: student
    image: nginx
    resources:
      requests:
        cpu: 2
        memory: 4Gi
about: zhang-san
proof: {runs: zhang-san, on: room-3}
play:
  - stage: Reserve
    say:
      en: In the seat planner's own notes, his 2 CPUs now count against `room-3`. He is not there yet.
      zh: 他人还没到，排座员已经在自己的本子上把那 2 个 CPU 记给了 `room-3`。
  - stage: Permit
    say:
      en: No plugin asks him to wait. The seat planner can call the next student.
      zh: 没有插件要他等。排座员可以叫下一位了。
  - stage: PreBind
    say:
      en: He needs no disk. If he did, the plugin `VolumeBinding` would get it ready here.
      zh: 他不需要磁盘。如果需要，`VolumeBinding` 插件会在这一步备好。
  - stage: Bind
    say:
      en: "`room-3` is written into his pod. Now the room's caretaker (the kubelet) can start it."
      zh: "`room-3` 写进了他的 Pod，房间管理员（kubelet）这才能启动它。"
  - stage: PostBind
    say:
      en: The work is done.
      zh: 手续办完了。
