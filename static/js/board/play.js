// "Play" presses "Next" at a reading pace, until the end or until the student does anything else.
const PAUSE = 2200;

let playing = false;
let timer;

const next = () => document.querySelector("#why-next[data-select]");

function setPlaying(value) {
  clearTimeout(timer);
  playing = value;
  document.getElementById("why-play")?.setAttribute("aria-pressed", String(playing));
}

document.addEventListener("click", (event) => {
  if (event.target.closest("#why-play")) {
    setPlaying(!playing);
    if (playing) (next() ?? document.getElementById("why-first")).click();
  } else if (event.isTrusted) {
    setPlaying(false);
  }
});

document.addEventListener("input", () => setPlaying(false));

document.addEventListener("workbench:updated", () => {
  setPlaying(playing && next() !== null);
  if (playing) timer = setTimeout(() => next()?.click(), PAUSE);
});
