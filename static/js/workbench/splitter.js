// A separator that is dragged, or moved by the arrow keys. It sets a percentage that the style sheet lays out by.

const [LEAST, MOST, KEY_STEP] = [15, 85, 5];
const DIRECTIONS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

export function splitter(handle) {
  const parent = handle.parentElement;
  const across = handle.getAttribute("aria-orientation") === "vertical";
  const move = (wanted) => {
    const percent = Math.round(Math.min(Math.max(wanted, LEAST), MOST));
    handle.setAttribute("aria-valuenow", percent);
    parent.style.setProperty(handle.dataset.splitter, `${percent}%`);
  };
  handle.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    handle.setPointerCapture(event.pointerId);
  });
  handle.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (!handle.hasPointerCapture(pointerId)) return;
    const { left, top, width, height } = parent.getBoundingClientRect();
    move(100 * (across ? (clientX - left) / width : (clientY - top) / height));
  });
  handle.addEventListener("keydown", (event) => {
    if (!(event.key in DIRECTIONS)) return;
    event.preventDefault();
    move(Number(handle.getAttribute("aria-valuenow")) + DIRECTIONS[event.key] * KEY_STEP);
  });
}
