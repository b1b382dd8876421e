format: 1
prompt:
  en: The room is empty. Remove one gate, then the other.
  zh: 教室空着。先去掉一道门控，再去掉另一道。
controls:
  fees: {switch: on}
  uniform: {switch: on}
nodes:
  room-1: {}
pod: wang-wu
spec: |
  schedulingGates:
  - name: school.example/fees  # if fees
  - name: school.example/uniform  # if uniform
captions:
  - when: {fees: off, uniform: off}
    say:
      en: No gate is left. Wang Wu joins the queue, and gets a seat.
      zh: 门控全没了。王五进了队列，得到了座位。
    proof: {runs: wang-wu}
  - when: {fees: on, uniform: on}
    say:
      en: Wang Wu is not in the queue, so no filter has looked at him.
      zh: 王五不在队列里，哪道过滤都还没看过他。
    proof: {pending: wang-wu, because: SchedulingGates}
  - say:
      en: One gate is enough to keep him out of the queue.
      zh: 只要还有一道门控，他就进不了队列。
    proof: {pending: wang-wu, because: SchedulingGates}
