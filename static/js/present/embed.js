// Each edit sends the files, and gets the board. A broken text leaves the last good board, dimmed.
import { fitAll } from "./fit.js";

const DEBOUNCE_MS = 120;
const form = document.getElementById("embed-files");
const result = document.getElementById("embed-result");
const errors = document.getElementById("embed-errors");
let timer;
let latest = 0;

async function ask() {
  const body = new URLSearchParams(new FormData(form));
  const response = await fetch(location.pathname, { method: "POST", body, credentials: "omit" });
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

async function update() {
  const number = ++latest;
  const answer = await ask().catch(() => null);
  if (number !== latest) return;
  errors.replaceChildren(...(answer?.getElementById("embed-errors")?.childNodes ?? [result.dataset.failure]));
  const hasBoard = Boolean(answer?.getElementById("floor"));
  result.classList.toggle("is-stale", !hasBoard);
  if (!hasBoard) return;
  document.dispatchEvent(new Event("workbench:before-update"));
  for (const id of ["embed-board", "embed-why"]) document.getElementById(id).replaceChildren(...answer.getElementById(id).childNodes);
  fitAll();
  document.dispatchEvent(new Event("workbench:updated"));
}

for (const type of ["input", "reset"]) {
  form.addEventListener(type, () => {
    clearTimeout(timer);
    timer = setTimeout(update, DEBOUNCE_MS);
  });
}
