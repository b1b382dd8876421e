// A reason lights up what it is about. At rest, that is whatever the verdict is about,
// unless it rests only its lines and leaves the board to more exact pointers.
const OF_A_NODE = ["label", "taint", "resource"];

function targets(floor, points) {
  const matching = (scope, kind) =>
    [...scope.querySelectorAll(`[data-${kind}]`)].filter((each) => points[kind]?.includes(each.dataset[kind]));
  const rooms = [...floor.querySelectorAll("[data-room]")].filter((room) => points.nodes?.includes(room.dataset.room));
  const headings = rooms.map((room) => room.closest(".group")?.querySelector(".group-name"));
  const scopes = points.nodes ? [...rooms, ...headings] : [floor];
  const things = scopes.filter(Boolean).flatMap((scope) => OF_A_NODE.flatMap((kind) => matching(scope, kind)));
  return { rooms, things: [...things, ...matching(floor, "address")] };
}

function light(reason) {
  const floor = document.getElementById("floor");
  if (!floor) return;
  floor.querySelectorAll(".is-lit").forEach((each) => each.classList.remove("is-lit"));
  for (const source of reason ? [reason] : document.querySelectorAll("[data-resting=''][data-points]")) {
    const { rooms, things } = targets(floor, JSON.parse(source.dataset.points));
    for (const each of reason ? [...rooms, ...things] : things) each.classList.add("is-lit");
  }
}

let current = null;

for (const type of ["pointerover", "focusin"]) {
  document.addEventListener(type, (event) => {
    const reason = event.target.closest?.("[data-points]") ?? null;
    if (reason !== current) light((current = reason));
  });
}

document.addEventListener("workbench:updated", () => light((current = null)));
light(null);
