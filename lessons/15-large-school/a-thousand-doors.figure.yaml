format: 1
prompt:
  en: Make the school larger, and see how many rooms are looked at for Li Si.
  zh: 把学校变大，看看为了李四要查看多少间教室。
controls:
  rooms:
    slide: [60, 150, 250, 500]
    start: 250
    label:
      en: Rooms
      zh: 教室数量
nodes:
  room: {count: $rooms}
pod: li-si
about: li-si
captions:
  - when: {rooms: 60}
    say:
      en: There are fewer than 100 rooms, so all 60 are scored.
      zh: 教室不到 100 间，60 间全都打分。
    proof: {examined: li-si, feasible: 60}
  - when: {rooms: 150}
    say:
      en: 50 − 1 = 49%, which is 73 rooms. That is raised to 100.
      zh: 50 − 1 = 49%，即 73 间，不足 100，按 100 间算。
    proof: {examined: li-si, feasible: 100}
  - when: {rooms: 250}
    say:
      en: 50 − 2 = 48%, so 120 of the 250 rooms are scored.
      zh: 50 − 2 = 48%，所以 250 间里有 120 间被打分。
    proof: {examined: li-si, feasible: 120}
  - when: {rooms: 500}
    say:
      en: 50 − 4 = 46%, so 230 of the 500 rooms are scored.
      zh: 50 − 4 = 46%，所以 500 间里有 230 间被打分。
    proof: {examined: li-si, feasible: 230}
