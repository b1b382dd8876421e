// A box is set in the largest type that fits. The style sheet gives the box `--most-fit`, and multiplies by `--fit`.
// A box that does not fit at its `--least-fit` scrolls.

const LEAST = 0.55;
const STEP = 0.93;
const BOXES = "[data-fit], .panel-body, #board, .live-figure .why, #figure-board, #figure-controls";

function fit(box) {
  box.style.removeProperty("--fit");
  const setting = (name) => Number(getComputedStyle(box).getPropertyValue(name));
  const least = setting("--least-fit") || LEAST;
  for (let scale = setting("--most-fit"); scale >= least; scale *= STEP) {
    box.style.setProperty("--fit", scale);
    if (box.scrollHeight <= box.clientHeight + 1 && box.scrollWidth <= box.clientWidth + 1) return;
  }
}

export function fitAll() {
  document.querySelectorAll(BOXES).forEach(fit);
}

addEventListener("resize", fitAll);
fitAll();
