format: 1
prompt:
  en: This is his whole form. Move the last two lines left and right.
  zh: 这是他完整的报名表。把最后两行左右挪一挪。
controls:
  spaces:
    slide: [0, 2, 6]
    start: 2
    label: {en: Spaces before `nodeSelector`, zh: "`nodeSelector` 前面的空格数"}
nodes:
  room-1: {labels: {teacher: li}}
  room-2: {labels: {teacher: wang}}
files:
  zhang-san.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: zhang-san
    spec:
      containers:
        - name: student
          image: nginx
          nodeSelector:  # if spaces=6
            teacher: wang
      nodeSelector:  # if spaces=2
        teacher: wang
    nodeSelector:  # if spaces=0
      teacher: wang
captions:
  - when: {spaces: 2}
    say:
      en: "`nodeSelector` lines up with `containers`, so it is inside `spec`. That is its place."
      zh: "`nodeSelector` 和 `containers` 对齐，所以它在 `spec` 里面。这才是它的位置。"
    proof: {runs: zhang-san, on: room-2}
  - when: {spaces: 0}
    say:
      en: Now it is outside `spec`. Kubernetes knows no such field there, so it refuses the form. No pod is made.
      zh: 现在它跑到了 `spec` 外面。那里没有这个字段，Kubernetes 拒收这张表，Pod 不会创建。
    refused: true
    proof: {runs: zhang-san, count: 0, also: {pending: zhang-san, count: 0}}
  - say:
      en: Now it is inside the container, where there is no such field. Kubernetes refuses the form.
      zh: 现在它跑进了容器里面，而容器没有这个字段。Kubernetes 拒收这张表。
    refused: true
    proof: {runs: zhang-san, count: 0, also: {pending: zhang-san, count: 0}}
