format: 1
prompt:
  en: Six singers want seats, and each room has 3 CPUs. Change the request.
  zh: 六名团员都要座位，每间教室有 3 个 CPU。改一改请求量。
controls:
  size: [{cpu: 1500m, each: 2, fit: 6}, {cpu: 1600m, each: 1, fit: 3}, {cpu: 3, each: 1, fit: 3}, {cpu: 4, each: 0, fit: 0}]
nodes:
  room-1: {cpu: 3}
  room-2: {cpu: 3}
  room-3: {cpu: 3}
pod: {choir: {replicas: 6}}
spec: |
  containers:
  - name: student
    image: nginx
    resources:
      requests:
        cpu: $size.cpu
proof: {runs: choir, count: $size.fit}
captions:
  - when: {size: 1600m}
    say:
      en: Only 100m more, but now each room takes one. 3 × 1 = 3 fit, and 4.2 CPUs are left that no singer can use.
      zh: 只多要了 100m，每间就只坐得下一名。3 × 1 = 3 名，剩下的 4.2 个 CPU 哪名团员都用不上。
  - when: {size: 4}
    say: {en: "The school has 9 CPUs, but no room has 4. Nobody fits.", zh: 全校有 9 个 CPU，却没有哪间有 4 个。谁都坐不下。}
  - say:
      en: Each room takes $size.each, with nothing left over. 3 × $size.each = $size.fit fit.
      zh: 每间正好坐 $size.each 名，一点不剩。3 × $size.each = $size.fit 名。
