format: 1
type: choice
title:
  en: How long is the shortlist?
  zh: 候选名单有多长？
text:
  en: |
    There are 1,000 nodes, all of which would take Zhang San, and nothing has been configured. How many are scored for
    him?
  zh: 一共 1000 个节点，个个都能接收张三，调度器没做任何配置。会有多少个节点被打分？

nodes:
  room: {count: 1000}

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
proof:
  - {examined: zhang-san, feasible: 420}

options:
  - right: "420"
  - wrong: "500"
    why:
      en: 50% is where it starts. The share shrinks as the cluster grows.
      zh: 50% 只是起点，集群越大，比例越小。
  - wrong: "100"
    why:
      en: That is the minimum, and the share comes to more than that here.
      zh: 那是下限，这里按比例算出来的比它多。
  - wrong: "1000"
    why:
      en: The search stops early by default. You do not have to switch that on.
      zh: 默认就会提前停下，不需要你去开启。
hints:
  - en: How many times does 125 go into 1,000?
    zh: 1000 里有几个 125？
why:
  en: 50 − 1000 ÷ 125 = 42%. Even with no setting, the scheduler picks the best of 420 nodes, not of 1,000.
  zh: 50 − 1000 ÷ 125 = 42%。就算什么都不改，调度器选的也是 420 个节点里最好的，而不是 1000 个里最好的。
