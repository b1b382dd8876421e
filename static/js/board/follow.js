// When the subject changes, the board scrolls to it and the panel starts at its top, without losing the keyboard.
const subject = () => document.querySelector("#why-body .question")?.textContent;

let earlier = null;

/** Scrolls the board alone: `scrollIntoView` would also move the page from under someone who is typing. */
function showPod() {
  const board = document.getElementById("floor")?.parentElement;
  const pod = board?.querySelector(".room .pod[aria-current]");
  if (!pod || board.querySelector(".door[aria-current], .cell[aria-current]")) return;
  const [view, target] = [board, pod].map((each) => each.getBoundingClientRect());
  const bottom = view.bottom - (board.querySelector(".corridor.is-busy")?.offsetHeight ?? 0);
  if (target.top < view.top) board.scrollTop -= view.top - pod.closest(".room").getBoundingClientRect().top + 8;
  else if (target.bottom > bottom) board.scrollTop += target.bottom - bottom + 8;
}

document.addEventListener("workbench:before-update", () => {
  earlier = { subject: subject(), focused: Boolean(document.activeElement?.closest("#why-body")) };
});

document.addEventListener("workbench:updated", () => {
  const panel = document.getElementById("why-body");
  const board = document.getElementById("floor")?.parentElement; // A prediction's board has no floor.
  if (!panel || !board || !earlier) return;
  const stepping = panel.querySelector(".stepper");
  // While stepping, the board never shrinks, so that "Next" stays under the pointer.
  board.style.minHeight = stepping ? `${board.offsetHeight}px` : "";
  showPod();
  if (subject() !== earlier.subject && !stepping) panel.parentElement.scrollTop = 0;
  // On a phone the panel is below the board, a long way from the button that opens the what-ifs.
  if (subject() !== earlier.subject && panel.querySelector(".what-if-question")) panel.parentElement.scrollIntoView({ block: "nearest" });
  if (earlier.focused && document.activeElement === document.body) panel.focus({ preventScroll: true });
});

showPod();
