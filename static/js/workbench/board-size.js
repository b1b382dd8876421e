// A board with a pane to itself is drawn as large as fits. The style sheet says when it has one, with `--fills`.

const SCALES = [1.9, 1.7, 1.5, 1.35, 1.2, 1.1];
const board = document.getElementById("board");

function fitsAt(scale) {
  board.style.setProperty("--board-scale", scale);
  return board.scrollHeight <= board.clientHeight && board.scrollWidth <= board.clientWidth;
}

export function sizeBoard() {
  const fills = getComputedStyle(board).getPropertyValue("--fills");
  if (!(fills && SCALES.some(fitsAt))) board.style.removeProperty("--board-scale");
}

new ResizeObserver(() => requestAnimationFrame(sizeBoard)).observe(board, { box: "border-box" });
