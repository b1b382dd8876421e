// A box is set in the largest type that fits. The style sheet gives the box `--most-fit`, and multiplies by `--fit`.
// A box that does not fit at its `--least-fit` scrolls.

const LEAST = 0.55;
const LEAST_FOR_WHOLE_WORDS = 0.6;
const WORDS = ".floor .sign > span, .floor .taint > span > *, .floor .pod-fact";
const ROOMY = 0.8;
const STEP = 0.93;
// A board takes the room that the others leave, so it comes last.
const BOXES = ["[data-fit]:not(.slide-board), .panel-body, .live-figure .why, #figure-controls", ".slide-board, #board, #figure-board"];

const setting = (box, name) => Number(getComputedStyle(box).getPropertyValue(name));
const overflows = (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;

/** A fact, or a part of a label or taint, is one word, so it is not whole if it takes two lines or is cut short. */
function breaksAWord(box) {
  const range = document.createRange();
  return [...box.querySelectorAll(WORDS)].some((element) => {
    const words = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE && /^\S+$/.test(node.data.trim()));
    return words.some((word) => {
      range.selectNode(word);
      return range.getClientRects().length > 1 || element.scrollWidth > element.clientWidth;
    });
  });
}

/** Tries ever smaller type, and tells whether some size was good. */
function shrink(box, least, isGood) {
  for (let scale = setting(box, "--most-fit"); scale >= least; scale *= STEP) {
    box.style.setProperty("--fit", scale);
    if (isGood()) return true;
  }
  return false;
}

/** Whole words are worth wider nodes, or somewhat smaller type. */
function fit(box) {
  box.style.removeProperty("--fit");
  const fitsWith = (hasWideRooms) => {
    box.classList.toggle("has-wide-rooms", hasWideRooms);
    return !overflows(box) && !breaksAWord(box);
  };
  const least = setting(box, "--least-fit");
  if (box.querySelector(WORDS) && shrink(box, least || LEAST_FOR_WHOLE_WORDS, () => fitsWith(false) || fitsWith(true))) return;
  box.classList.remove("has-wide-rooms");
  shrink(box, least || LEAST, () => !overflows(box));
}

function fitBoxes() {
  for (const boxes of BOXES) document.querySelectorAll(boxes).forEach(fit);
}

/** Fewer lines wrap in a wider column, which the YAML keeps unless the board then has too little room. */
function widenYaml(slide) {
  slide.classList.add("has-wide-yaml");
  fitBoxes();
  if (![...slide.querySelectorAll(".slide-head, .slide-board")].some(overflows)) return;
  slide.classList.remove("has-wide-yaml");
  fitBoxes();
}

/** A live question that would need small type takes a tighter layout first. */
export function fitAll() {
  const slide = document.querySelector(".projector");
  slide?.classList.remove("is-crowded", "has-wide-yaml");
  fitBoxes();
  const isSmall = (box) => setting(box, "--fit") < ROOMY;
  if (![...document.querySelectorAll(".slide-given, .slide-board")].some(isSmall)) return;
  slide.classList.add("is-crowded");
  fitBoxes();
  const given = slide.querySelector(".slide-given");
  if (!given || !overflows(given)) return;
  widenYaml(slide);
  // YAML that is still too long shows its end, since a manifest begins with its names and ends with its rules.
  given.scrollTo(0, given.scrollHeight);
}

addEventListener("resize", fitAll);
fitAll();
