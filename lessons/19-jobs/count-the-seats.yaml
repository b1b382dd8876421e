format: 1
type: choice
title:
  en: Count the seats
  zh: 数一数座位
text:
  en: |
    Each room has 4 CPUs. Xiao Ming requests 3 in `$busy`, Li Si requests 1 in `$quiet`, and `$wet` has a `NoSchedule`
    taint. Ten singers arrive, with no tolerations. Each requests 2 CPUs. How many run?
  zh: 每间教室有 4 个 CPU。小明在 `$busy` 请求了 3 个，李四在 `$quiet` 请求了 1 个，`$wet` 带着 `NoSchedule` 污点。现在来了十名团员，都没有容忍度，每人请求 2 个 CPU。有几名能运行？

variants:
  busy, quiet, wet, empty: [room-1, room-2, room-3, room-4]

nodes:
  $busy: {}
  $quiet: {}
  $wet: {taints: "wet=paint:NoSchedule"}
  $empty: {}
pods:
  xiao-ming: {node: $busy, cpu: 3}
  li-si: {node: $quiet, cpu: 1}
proof:
  - {after: [{pods: {choir: {replicas: 10, cpu: 2}}}], runs: choir, count: 3}

options:
  - right: "3"
  - wrong: "4"
    why:
      en: The open rooms have 8 CPUs free in all, but the 1 left over in each of two rooms cannot be put together.
      zh: 能用的教室一共剩 8 个 CPU，可有两间各多出 1 个，没法凑到一起用。
  - wrong: "5"
    why:
      en: That counts two seats in the tainted room, which they cannot use.
      zh: 这是把带污点那间的两个座位也算上了，可他们进不去。
  - wrong: "6"
    why:
      en: That divides all 12 free CPUs by 2. Count room by room, and only the rooms that they can use.
      zh: 这是拿剩下的 12 个 CPU 直接除以 2。要一间一间地数，而且只数他们进得去的。
hints:
  - en: Work out each room by itself, and round down.
    zh: 每间教室单独算，向下取整。
why:
  en: "`$busy` takes none, `$quiet` one, `$empty` two, and `$wet` is filtered out. 0 + 1 + 2 = 3."
  zh: "`$busy` 一名也坐不下，`$quiet` 坐一名，`$empty` 坐两名，`$wet` 被过滤掉了。0 + 1 + 2 = 3。"
