// A heat map is one tab stop; the arrow keys, Home and End move within it.
function cellAfter(cell, key) {
  const cells = [...cell.closest(".heat-map").querySelectorAll(".cell")];
  const index = cells.indexOf(cell);
  const inColumn = (other) => other.offsetLeft === cell.offsetLeft;
  switch (key) {
    case "ArrowLeft": return cells[index - 1];
    case "ArrowRight": return cells[index + 1];
    case "ArrowUp": return cells.slice(0, index).findLast(inColumn);
    case "ArrowDown": return cells.slice(index + 1).find(inColumn);
    case "Home": return cells[0];
    case "End": return cells.at(-1);
    default: return undefined;
  }
}

document.addEventListener("keydown", (event) => {
  const cell = event.target.closest?.(".heat-map .cell");
  const target = cell && cellAfter(cell, event.key);
  if (!target) return;
  event.preventDefault();
  cell.tabIndex = -1;
  target.tabIndex = 0;
  target.focus();
});
