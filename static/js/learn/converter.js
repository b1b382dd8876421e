// Two Compose editors. Each edit is saved and converted by the server.
import { Autosave, post } from "../autosave.js";
import { Editor } from "../workbench/editor.js";
import { showParts } from "./parts.js";

const parent = document.getElementById("wb-editors");
const { texts, starter, problems, revision } = JSON.parse(document.getElementById("converter-state").textContent);
const editors = {};
let selection = "";

const autosave = new Autosave(revision, {
  banners: document.getElementById("autosave"),
  name: location.pathname,
  send: (change, precondition) => post(location.pathname, new URLSearchParams({ ...change.texts, selection, ...precondition })),
  merge: (older, newer) => (older.keep ? { ...newer, keep: true, readOnly: false } : newer),
  saved({ focus }, { json }) {
    showParts(json.parts);
    mark(json.problems);
    document.getElementById(focus)?.focus();
  },
  resolved(keepMine, { theirs }) {
    if (keepMine) return;
    showTexts(theirs);
    autosave.add({ texts: theirs, readOnly: true });
  },
});

const currentTexts = () => Object.fromEntries(Object.entries(editors).map(([name, editor]) => [name, editor.text]));
const save = () => autosave.add({ texts: currentTexts(), keep: true });

function showTexts(shown) {
  for (const [name, editor] of Object.entries(editors)) editor.replace(shown[name], true);
}

function mark(found = {}) {
  for (const [name, editor] of Object.entries(editors)) editor.mark(found[name] ?? []);
}

for (const [name, text] of Object.entries(texts)) {
  const options = { name, readOnly: false, placeholder: parent.dataset.placeholder, suggests: false };
  editors[name] = new Editor(parent, options, text, save);
  document.getElementById(`title-${name}`).after(editors[name].frame);
}
mark(problems);
for (const change of autosave.recover()) showTexts(change.texts);

document.addEventListener("click", ({ target }) => {
  if (target.id === "restore") {
    showTexts(starter);
    save();
  }
  const button = target.closest("[data-select]");
  if (!button) return;
  selection = button.dataset.select;
  autosave.add({ texts: currentTexts(), readOnly: true, focus: button.id });
});
