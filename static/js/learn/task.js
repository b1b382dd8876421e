// An exercise's panel: picks are saved as they are made, and Check and Hint ask the server.
import { Autosave, post } from "../autosave.js";
import { sortable } from "./order.js";
import { showParts } from "./parts.js";

const task = document.getElementById("task");
const result = document.getElementById("result");
const { version } = task.dataset;
const firstRevision = Number(task.dataset.revision);

const autosave = new Autosave(firstRevision, {
  banners: document.getElementById("task-autosave"),
  name: `${location.pathname}#${version}`,
  send({ fields, picks }, precondition) {
    const body = new URLSearchParams({ version, ...fields, ...precondition });
    for (const pick of picks) body.append("picked", pick);
    return post(location.pathname, body);
  },
  merge: (older, newer) => older.fields.do === "save" && newer.fields.do === "save" && newer,
  saved(change, { json, revision }) {
    showParts(json.parts);
    enableButtons();
    if (json.reload) {
      history.replaceState(null, "", "#result");
      history.scrollRestoration = "manual"; // Or a phone would go back down to the board, away from the verdict.
    }
    if (json.reload || (change.recovered && revision !== firstRevision)) location.reload();
    else if (change.fields.do === "check") announce();
    else if (change.fields.do === "hint") {
      task.querySelector("[data-do]")?.focus();
      show(task.querySelector(".hint:last-child"));
    }
  },
  refused(change, reason) {
    enableButtons();
    if (reason) change.keep = false; // The server's reasons, such as a deadline, are final.
  },
  resolved: (keepMine) => keepMine || location.reload(),
});

function picks() {
  return [...document.querySelectorAll("[name=picked]:is(:checked, [type=hidden])")].map(({ value }) => value);
}

function enableButtons() {
  for (const button of task.querySelectorAll("[data-do]")) button.removeAttribute("aria-disabled");
}

function show(element) {
  element?.scrollIntoView({ block: "nearest" });
  element?.querySelector("h2")?.scrollIntoView({ block: "nearest" }); // Of a long result, the verdict comes first.
}

function changed() {
  result.classList.add("is-stale");
  autosave.add({ fields: { do: "save" }, picks: picks(), keep: true });
}

function announce() {
  result.classList.remove("is-stale");
  result.focus({ preventScroll: true });
  show(result);
}

document.addEventListener("change", ({ target }) => target.name === "picked" && changed());
document.addEventListener("workbench:changed", () => result.classList.add("is-stale"));
for (const list of document.querySelectorAll(".order")) if (list.querySelector("button")) sortable(list, changed);

task.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-do]:not([aria-disabled])");
  if (!button) return;
  button.setAttribute("aria-disabled", "true");
  autosave.add({ fields: { do: button.dataset.do, number: button.dataset.number ?? "" }, picks: picks() });
});

if (location.hash === "#result") announce();
autosave.recover();
