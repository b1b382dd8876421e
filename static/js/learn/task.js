// An exercise's panel: picks are saved as they are made, and Check and Hint ask the server.
import { sortable } from "./order.js";
import { send } from "./send.js";

const task = document.getElementById("task");
const result = document.getElementById("result");

// A pick that the server has not answered yet is also kept in the browser tab's storage, and so survives a reload.
const UNSENT = `picks:${location.pathname}:${task.dataset.version}`;
let latest;

const entries = (fields, picks) => [...Object.entries({ ...task.dataset, ...fields }), ...picks.map((pick) => ["picked", pick])];
const keep = () => sessionStorage.setItem(UNSENT, JSON.stringify({ saved: task.dataset.saved, picks: latest }));

async function ask(fields) {
  const picks = [...document.querySelectorAll("[name=picked]:is(:checked, [type=hidden])")].map(({ value }) => value);
  if (fields.do === "save") {
    latest = picks;
    keep();
  }
  const answer = await send(() => entries(fields, picks));
  task.dataset.saved = answer.saved ?? task.dataset.saved;
  if (latest === picks) latest = null;
  if (latest) keep();
  else sessionStorage.removeItem(UNSENT);
  return answer;
}

async function recover({ saved, picks }) {
  const { parts, saved: now } = await send(() => entries({ do: "save", saved }, picks));
  sessionStorage.removeItem(UNSENT);
  if (parts && now !== task.dataset.saved) location.reload();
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
if (UNSENT in sessionStorage) recover(JSON.parse(sessionStorage.getItem(UNSENT)));
