format: 1
prompt:
  en: |
    The priorities are Zhang San 400, Li Si 300, Wang Wu 200 and Xiao Ming 100. Xiao Hong has 1000. Raise her request,
    one CPU at a time.
  zh: 优先级分别是：张三 400，李四 300，王五 200，小明 100，小红 1000。把她的请求一个 CPU 一个 CPU 地调大。
controls:
  cpu: {slide: 1-5}
nodes:
  room-1: {}
cluster: |
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: project}
  value: 400
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: homework}
  value: 300
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: drawing}
  value: 200
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: comics}
  value: 100
  ---
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: exam}
  value: 1000
pods:
  zhang-san: {node: room-1, cpu: 1, spec: {priorityClassName: project}}
  li-si: {node: room-1, cpu: 1, spec: {priorityClassName: homework}}
  wang-wu: {node: room-1, cpu: 1, spec: {priorityClassName: drawing}}
  xiao-ming: {node: room-1, cpu: 1, spec: {priorityClassName: comics}}
pod: xiao-hong
spec: |
  priorityClassName: exam
  containers:
  - name: student
    image: nginx
    resources:
      requests:
        cpu: $cpu
about: xiao-hong
show: preemption
captions:
  - when: {cpu: 1}
    say:
      en: 4 − 1 = 3 CPUs are left. 400, 300 and 200 go back. Xiao Ming (100) is the only victim.
      zh: 还剩 4 − 1 = 3 个 CPU。400、300、200 都放得回去，只有小明（100）被抢占。
    proof: {preempted: xiao-ming, by: xiao-hong, also: [{stays: [zhang-san, li-si, wang-wu]}]}
  - when: {cpu: 2}
    say:
      en: 4 − 2 = 2 CPUs are left. 400 and 300 go back. Wang Wu (200) and Xiao Ming (100) are the victims.
      zh: 还剩 4 − 2 = 2 个 CPU。400 和 300 放得回去，王五（200）和小明（100）被抢占。
    proof: {preempted: [wang-wu, xiao-ming], count: 2, also: [{stays: [zhang-san, li-si]}]}
  - when: {cpu: 3}
    say:
      en: 4 − 3 = 1 CPU is left. Only Zhang San (400) goes back. The other three are victims.
      zh: 还剩 4 − 3 = 1 个 CPU。只有张三（400）放得回去，其余三人被抢占。
    proof: {preempted: [li-si, wang-wu, xiao-ming], count: 3, also: [{stays: zhang-san}]}
  - when: {cpu: 4}
    say:
      en: 4 − 4 = 0. Nobody can go back, so all four are victims.
      zh: 4 − 4 = 0。谁也放不回去，四个人都被抢占。
    proof: {preempted: [zhang-san, li-si, wang-wu, xiao-ming], count: 4}
  - say:
      en: 5 CPUs would not fit even in the empty room. Preemption cannot help, so nobody leaves.
      zh: 教室全空出来也放不下 5 个 CPU。抢占帮不上忙，所以谁也不用走。
    proof: {pending: xiao-hong, also: [{stays: [zhang-san, li-si, wang-wu, xiao-ming]}]}
