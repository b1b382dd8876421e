// An exercise's panel: picks are saved as they are made, and Check and Hint ask the server.
import { sortable } from "./order.js";
import { send } from "./send.js";

const task = document.getElementById("task");
const result = document.getElementById("result");

function ask(fields) {
  const picks = [...document.querySelectorAll("[name=picked]:is(:checked, [type=hidden])")];
  return send(() => [...Object.entries({ ...fields, ...task.dataset }), ...picks.map(({ value }) => ["picked", value])]);
}

function show(element) {
  element?.scrollIntoView({ block: "nearest" });
}

function changed() {
  result.classList.add("is-stale");
  ask({ do: "save" });
}

function announce() {
  result.classList.remove("is-stale");
  result.focus({ preventScroll: true });
  show(result);
}

document.addEventListener("change", ({ target }) => target.name === "picked" && changed());
document.addEventListener("keydown", ({ target }) => target.closest(".cm-editor, #wb-terminal") && result.classList.add("is-stale"));
document.querySelectorAll(".order:has(button)").forEach((list) => sortable(list, changed));

task.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-do]:not([aria-disabled])");
  if (!button) return;
  button.ariaDisabled = true;
  const { reload, parts } = await ask({ do: button.dataset.do, number: button.dataset.number ?? "" });
  button.ariaDisabled = null;
  if (reload) {
    history.replaceState(null, "", "#result");
    location.reload();
  } else if (parts?.result) announce();
  else if (parts) {
    task.querySelector("[data-do]")?.focus();
    show(task.querySelector(".hint:last-child"));
  }
});

if (location.hash === "#result") announce();
