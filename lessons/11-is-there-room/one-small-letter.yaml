format: 1
type: yaml
title:
  en: One small letter
  zh: 一个字母之差
text:
  en: |
    Zhang San needs $cpu.en of a CPU and $memory.n mebibytes of memory. The room is empty, yet he is in the corridor.
    Make his form ask for what he needs.
  zh: 张三需要$cpu.zh个 CPU 和 $memory.n MiB 内存。教室明明空着，他却站在走廊里。请改好报名表，让它请求他真正需要的量。

variants:
  cpu: [{n: 250, m: 250m, en: a quarter, zh: 四分之一}, {n: 750, m: 750m, en: three quarters, zh: 四分之三}]
  memory: [{n: 512, typo: 512m, mi: 512Mi}, {n: 256, typo: 256m, mi: 256Mi}]

nodes:
  room-1: {}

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
          resources:
            requests:
              cpu: $cpu.n
              memory: $memory.typo
may: [requests]

goals:
  - say:
      en: He has a seat, and requests $cpu.en of a CPU.
      zh: 他有了座位，请求$cpu.zh个 CPU。
    runs: zhang-san
    also: [{requests: zhang-san, cpu: $cpu.m}]
  - say:
      en: He requests $memory.n mebibytes.
      zh: 他请求 $memory.n MiB 内存。
    requests: zhang-san
    memory: $memory.mi
hints:
  - en: Read both numbers aloud, with their units. Only one of the two errors keeps him out.
    zh: 把两个数连同单位念出来。两处都错了，但拦住他的只有一处。

solution:
  replace: {"cpu: $cpu.n": "cpu: $cpu.m", $memory.typo: $memory.mi}
mistakes:
  only-cpu:
    answer: {replace: {"cpu: $cpu.n": "cpu: $cpu.m"}}
    say:
      en: He has a seat, but the memory is still wrong. A small `m` is thousandths of a byte, and `M` is not `Mi`.
      zh: 座位有了，内存还是不对。小写 `m` 是千分之一字节，`M` 也不等于 `Mi`。
why:
  en: |
    He asked for $cpu.n whole CPUs and less than one byte. The first error shows at once. The second is easy to miss:
    `kubectl` prints one warning, and then the pod runs with almost no memory booked.
  zh: 他原来要的是整整 $cpu.n 个 CPU，外加不到一个字节的内存。前一个错立刻就会暴露；后一个却容易漏掉：`kubectl` 只打印一条警告，Pod 照样运行，却几乎没订到内存。
