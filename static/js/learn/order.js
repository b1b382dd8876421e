// A list that is put in order by dragging, by its buttons, or by the arrow keys on those buttons.

export function sortable(list, changed) {
  function move(button, by) {
    const item = button.closest("li");
    // Moving the neighbour instead leaves the focus where it is.
    const neighbour = by < 0 ? item.previousElementSibling : item.nextElementSibling;
    if (!neighbour) return;
    item[by < 0 ? "after" : "before"](neighbour);
    const place = [...list.children].indexOf(item) + 1;
    document.getElementById("order-status").textContent = `${list.dataset.moved} ${place} / ${list.children.length}`;
    changed();
  }

  list.addEventListener("click", ({ target }) => target.dataset.move && move(target, Number(target.dataset.move)));
  list.addEventListener("keydown", (event) => {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    move(event.target, by);
  });

  let dragged = null;
  for (const item of list.children) item.draggable = true;
  list.addEventListener("dragstart", ({ target }) => (dragged = target.closest?.("li"))?.classList.add("is-dragged"));
  list.addEventListener("dragover", (event) => {
    const over = event.target.closest("li");
    if (!dragged) return;
    event.preventDefault();
    if (!over || over === dragged) return;
    const { top, height } = over.getBoundingClientRect();
    over[event.clientY < top + height / 2 ? "before" : "after"](dragged);
  });
  list.addEventListener("dragend", () => {
    dragged?.classList.remove("is-dragged");
    dragged = null;
    changed();
  });
}
