// A box is set in the largest type that fits. The style sheet gives the box `--most-fit`, and multiplies by `--fit`.

const LEAST = 0.55;
const STEP = 0.93;
const BOXES = "[data-fit], #board, #figure-board, #figure-controls, .panel-body";

function fit(box) {
  box.style.removeProperty("--fit");
  for (let scale = Number(getComputedStyle(box).getPropertyValue("--most-fit")); scale >= LEAST; scale *= STEP) {
    box.style.setProperty("--fit", scale);
    if (box.scrollHeight <= box.clientHeight + 1 && box.scrollWidth <= box.clientWidth + 1) return;
  }
}

export function fitAll() {
  document.querySelectorAll(BOXES).forEach(fit);
}

addEventListener("resize", fitAll);
fitAll();
