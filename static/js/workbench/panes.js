// The panes `side`, `write`, `terminal` and `why` fold and resize. A folded pane is a class `folds-NAME` on <main>.
// The browser remembers sizes for each kind of page, and folds for each page, as the next task may need the pane.
import { splitter } from "./splitter.js";

const root = document.getElementById("main");

function remembered(key) {
  const values = JSON.parse(localStorage.getItem(key)) ?? {};
  const set = (name, value) => localStorage.setItem(key, JSON.stringify(Object.assign(values, { [name]: value })));
  return { values, set };
}

const sizes = remembered(`workbench-sizes:${root.dataset.layout}`);
const folds = remembered(`workbench-folds:${location.pathname}`);
const isFolded = (name) => root.classList.contains(`folds-${name}`);

/** Folds or unfolds a pane, until the page is left. */
export function fold(name, folded) {
  root.classList.toggle(`folds-${name}`, folded);
  root.querySelector(`[data-fold="${name}"]`)?.setAttribute("aria-expanded", !folded);
}

/** Unfolds a pane that has something to show, unless the student has folded it. */
export function offer(name) {
  if (!folds.values[name]) fold(name, false);
}

for (const divider of root.querySelectorAll("[data-divides]")) {
  const { divides: name } = divider.dataset;
  const handle = divider.querySelector("[data-splitter]");
  const property = handle.dataset.splitter;
  const resize = (percent) => {
    root.style.setProperty(property, percent ? `${percent}%` : "");
    root.classList.toggle(`sizes-${name}`, Boolean(percent));
  };
  resize(sizes.values[property]);
  splitter(handle, divider.parentElement, (percent) => {
    resize(percent);
    sizes.set(property, percent);
  });
  fold(name, folds.values[name] ?? isFolded(name));
  divider.querySelector("[data-fold]").addEventListener("click", () => {
    fold(name, !isFolded(name));
    folds.set(name, isFolded(name));
  });
}
