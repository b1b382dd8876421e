format: 1
type: choice
title:
  en: What a comma means
  zh: 逗号的意思
text:
  en: |
    An old file has `host_label: rack=$one,rack=$two`. A colleague translates it like this. Does it mean the same?

    ```yaml
    - key: rack
      operator: In
      values:
        - $one
        - $two
    ```
  zh: |
    旧文件里写着 `host_label: rack=$one,rack=$two`，同事把它译成了下面这样。意思一样吗？

    ```yaml
    - key: rack
      operator: In
      values:
        - $one
        - $two
    ```

variants:
  one, two: [a, b, c]

options:
  - right:
      en: No. The old rule matched no host; the new one matches either rack.
      zh: 不一样。旧规则哪台主机都不匹配，新规则两个机架都匹配。
  - wrong:
      en: Yes. Both rules match a host in either of the two racks.
      zh: 一样。两条规则都匹配这两个机架里的任意主机。
    why:
      en: In Cattle a comma means AND. Can one label have two values?
      zh: 在 Cattle 里，逗号是“并且”。一个标签能同时有两个值吗？
  - wrong:
      en: No. The old rule matched either rack; the new one matches no node.
      zh: 不一样。旧规则两个机架都匹配，新规则哪个节点都不匹配。
    why:
      en: It is the other way round. `In` accepts any one of its values.
      zh: 正好相反。`In` 只要对上其中一个值就行。
  - wrong:
      en: No. The old rule tried rack `$one` first; the new one has no order.
      zh: 不一样。旧规则优先选机架 `$one`，新规则不分先后。
    why:
      en: A hard rule ranks nothing, in either system.
      zh: 不管在哪个系统里，硬性规则都不排名次。
hints:
  - en: All the pairs must hold on one host.
    zh: 所有键值对都得在同一台主机上成立。
why:
  en: |
    No host is in two racks at once. The new rule may be what the author wanted, but it is not what ran. A faithful
    translation gives each pair its own expression, within one term.
  zh: 没有哪台主机能同时在两个机架上。新规则也许正是作者的本意，却不是原先实际生效的那条。忠实的译法，是在同一项里给每个键值对各写一个表达式。
