// A separator that is dragged, or moved by the arrow keys. Its place is a percentage of the box that it divides.

const [LEAST, MOST, KEY_STEP] = [15, 85, 5];
const DIRECTIONS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** `resize` is given the new percentage, or null to go back to the style sheet's own. */
export function splitter(handle, box, resize) {
  const isVertical = handle.getAttribute("aria-orientation") === "vertical";
  const percentAt = ({ x, y }) => {
    const { left, top, width, height } = box.getBoundingClientRect();
    return 100 * (isVertical ? (x - left) / width : (y - top) / height);
  };
  const place = () => percentAt(handle.getBoundingClientRect());
  const announce = () => handle.setAttribute("aria-valuenow", Math.round(place()));
  const move = (wanted) => {
    resize(wanted === null ? null : Math.round(Math.min(Math.max(wanted, LEAST), MOST) * 10) / 10);
    announce();
  };
  handle.addEventListener("focus", announce);
  handle.addEventListener("dblclick", () => move(null));
  handle.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    handle.setPointerCapture(event.pointerId);
  });
  handle.addEventListener("pointermove", (event) => handle.hasPointerCapture(event.pointerId) && move(percentAt(event)));
  handle.addEventListener("keydown", (event) => {
    if (event.key in DIRECTIONS) move(place() + DIRECTIONS[event.key] * KEY_STEP);
    else if (event.key === "Enter") move(null);
    else return;
    event.preventDefault();
  });
}
