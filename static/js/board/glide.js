// Pods glide from where they were to where they are; new ones come from the corridor, and those that go fade away.
const MOST_ANIMATED = 150;
const TIMING = { duration: 450, easing: "cubic-bezier(.3, .8, .3, 1)", fill: "backwards" };
const LONGEST_STAGGER = 400;
const still = matchMedia("(prefers-reduced-motion: reduce)");

let before = null;

const pods = (floor) => [...floor.querySelectorAll("button.pod, [data-pod]")];
/** A pod on a question's board is no button and has no id, but it is the same pod after the answer. */
const idOf = (pod) => pod.id || pod.dataset.pod;

/** Measured from the floor's corner, so that scrolling moves nobody. */
function place(element, floor) {
  const { left, top } = element.getBoundingClientRect();
  const origin = floor.getBoundingClientRect();
  return { x: left - origin.left, y: top - origin.top };
}

const home = (pod) => pod.closest(".room, .corridor").id;

/** Nothing may move below the floor's edge, where it would bring up a scrollbar. */
const within = (y, element, floor) => Math.min(y, floor.clientHeight - element.getBoundingClientRect().height);

function arrive(pod, from, to, delay) {
  const start = { translate: `${from.x - to.x}px ${from.y - to.y}px`, zIndex: 3 };
  pod.animate([start, { translate: "0 0", zIndex: 3 }], { ...TIMING, delay });
}

function leave({ figure, x, y }, floor) {
  figure.classList.add("is-ghost");
  floor.append(figure);
  const frames = [
    { translate: `${x}px ${within(y, figure, floor)}px`, opacity: 0.8 },
    { translate: `${x}px ${within(y + 28, figure, floor)}px`, opacity: 0 },
  ];
  const remove = () => figure.remove();
  figure.animate(frames, TIMING).finished.then(remove, remove);
}

document.addEventListener("workbench:before-update", () => {
  const floor = document.getElementById("floor");
  before = null;
  if (!floor || still.matches || pods(floor).length > MOST_ANIMATED) return;
  floor.querySelectorAll(".is-ghost").forEach((ghost) => ghost.remove());
  const remember = (pod) => {
    const figure = pod.querySelector(".figure");
    return { ...place(figure, floor), home: home(pod), figure: figure.cloneNode(true) };
  };
  before = new Map(pods(floor).map((pod) => [idOf(pod), remember(pod)]));
});

document.addEventListener("workbench:updated", () => {
  const floor = document.getElementById("floor");
  const earlier = before;
  before = null;
  if (!floor || !earlier || pods(floor).length > MOST_ANIMATED) return;
  const door = place(floor.querySelector(".corridor"), floor);
  const moves = pods(floor)
    .filter((pod) => earlier.get(idOf(pod))?.home !== home(pod))
    .map((pod) => {
      const { x, y } = earlier.get(idOf(pod)) ?? door;
      return [pod, { x, y: within(y, pod, floor) }, place(pod.querySelector(".figure"), floor)];
    });
  moves.forEach((move, index) => arrive(...move, (index * LONGEST_STAGGER) / Math.max(moves.length, 6)));
  const present = new Set(pods(floor).map(idOf));
  for (const [id, was] of earlier) if (!present.has(id) && !document.getElementById(id)) leave(was, floor);
});
