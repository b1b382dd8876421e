// A box is set in the largest type that fits. The style sheet gives the box `--most-fit`, and multiplies by `--fit`.
// A box that does not fit at its `--least-fit` scrolls.

const LEAST = 0.55;
const LEAST_FOR_WHOLE_WORDS = 0.7;
const WORDS = ".floor .sign, .floor .taint > span, .floor .pod-fact";
const STEP = 0.93;
// A board takes the room that the others leave, so it comes last.
const BOXES = ["[data-fit]:not(.slide-board), .panel-body, .live-figure .why, #figure-controls", ".slide-board, #board, #figure-board"];

const overflows = (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;

/** A label, a taint or a fact is one word, so it has broken in the middle if it takes two lines. */
function breaksAWord(box) {
  const range = document.createRange();
  return [...box.querySelectorAll(WORDS)].some((element) => {
    const word = [...element.childNodes].find((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    if (!word || word.data.trim().includes(" ")) return false;
    range.selectNode(word);
    return range.getClientRects().length > 1;
  });
}

function fit(box) {
  box.style.removeProperty("--fit");
  const setting = (name) => Number(getComputedStyle(box).getPropertyValue(name));
  const least = setting("--least-fit") || LEAST;
  for (let scale = setting("--most-fit"); scale >= least; scale *= STEP) {
    box.style.setProperty("--fit", scale);
    if (!overflows(box) && !(scale > LEAST_FOR_WHOLE_WORDS && breaksAWord(box))) return;
  }
}

export function fitAll() {
  for (const boxes of BOXES) document.querySelectorAll(boxes).forEach(fit);
}

addEventListener("resize", fitAll);
fitAll();
