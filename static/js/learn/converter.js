// Two Compose editors. Each edit is saved and converted by the server.
import { Editor } from "../workbench/editor.js";
import { send } from "./send.js";

const parent = document.getElementById("wb-editors");
const { texts, starter, problems } = JSON.parse(document.getElementById("converter-state").textContent);
const editors = {};
let selection = "";
let queued = false;

function mark(found = {}) {
  for (const [name, editor] of Object.entries(editors)) editor.mark(found[name] ?? []);
}

/** While one request waits its turn, it stands for every edit made meanwhile. */
async function convert() {
  if (queued) return;
  queued = true;
  const answer = await send(() => {
    queued = false;
    return { ...texts, selection };
  });
  mark(answer.problems);
}

for (const name of Object.keys(texts)) {
  editors[name] = new Editor(parent, { name, readOnly: false, placeholder: parent.dataset.placeholder }, texts[name], (text) => {
    texts[name] = text;
    convert();
  });
  document.getElementById(`title-${name}`).after(editors[name].frame);
}
mark(problems);

document.addEventListener("click", async ({ target }) => {
  if (target.id === "restore") for (const [name, editor] of Object.entries(editors)) editor.replace(starter[name]);
  const button = target.closest("[data-select]");
  if (!button) return;
  selection = button.dataset.select;
  await convert();
  document.getElementById(button.id)?.focus();
});
