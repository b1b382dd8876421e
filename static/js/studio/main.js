// Joins the editor's parts. The form and the YAML take turns: while one is ahead of the server, the other waits.
import { holdClicks } from "../after-save.js";
import { Editor } from "../workbench/editor.js";
import { drawForm, markProblems, markRefusal, revealProblem, watchForm } from "./form.js";
import { refreshPreview } from "./preview.js";
import { post, Saving } from "./saving.js";

const PAUSE_MS = 400;
const byId = (id) => document.getElementById(id);
const root = byId("main");
const first = JSON.parse(byId("state").textContent);
const earlier = [];
let lastChanged = null;
let problems = [];
let checking = Promise.resolve();
let pause;

const editor = new Editor(byId("wb-editors"), { name: root.dataset.file, readOnly: false, placeholder: "", suggests: false }, first.text, (text) => {
  remember("source");
  saving.write(text);
});

const saving = new Saving(first, {
  status(name, message) {
    root.dataset.status = name;
    byId("form").inert = saving.formIsBehind && name !== "refused";
    byId("wb-editors").inert = saving.formIsAhead;
    byId("undo").disabled = !earlier.length || saving.formIsAhead;
    if (name === "refused") refuse(message || byId("wb-refusal").dataset.unknown);
  },
  answered({ form, lists, refused }, edits) {
    editor.replace(saving.text, true);
    refuse("");
    if (form) drawForm(form);
    if (form) markProblems(problems);
    if (byId("lists").dataset.html !== lists) byId("lists").innerHTML = byId("lists").dataset.html = lists;
    edits.forEach(({ control }, index) => markRefusal(control, refused[index]) || refuse(refused[index]));
  },
  saved() {
    byId("verdict").setAttribute("aria-busy", "true");
    clearTimeout(pause);
    pause = setTimeout(review, PAUSE_MS);
  },
});

function refuse(message) {
  byId("wb-refusal").textContent = message;
  byId("wb-refusal").hidden = !message;
}

/** Undo goes back by a field's worth of typing, or by one press of a button. */
function remember(source) {
  if ((!source || source !== lastChanged) && earlier.at(-1) !== saving.text) earlier.push(saving.text);
  lastChanged = source;
}

function replaceText(text) {
  lastChanged = null;
  editor.replace(text, true);
  saving.write(text);
}

/** Checks run one after another, and one that a later change has overtaken is skipped. */
function review() {
  const text = saving.stored;
  checking = checking.then(async () => {
    if (text !== saving.stored) return;
    const { answer } = await post(root.dataset.check);
    if (text !== saving.stored) return;
    const verdict = byId("verdict");
    problems = answer?.problems ?? [];
    if (answer) verdict.innerHTML = answer.html;
    else verdict.replaceChildren(Object.assign(document.createElement("p"), { className: "message", textContent: verdict.dataset.busy }));
    verdict.removeAttribute("aria-busy");
    markProblems(problems);
    editor.mark(problems.map(({ line, message }) => ({ line, severity: "error", message: message.replaceAll("`", "") })));
    if (answer?.loads) refreshPreview();
    byId("frames")?.classList.toggle("stale", !answer?.loads);
  });
  return checking;
}

function show(pane) {
  root.dataset.pane = pane;
  for (const tab of document.querySelectorAll(".studio-tabs [data-show]")) tab.setAttribute("aria-current", tab.dataset.show === pane);
}

function reveal(problem) {
  if (root.dataset.pane !== "source") show("form");
  if (root.dataset.pane === "form" && revealProblem(problem)) return;
  show("source");
  editor.reveal(problem.line);
  editor.view.focus();
}

watchForm((edit, redraw) => {
  remember(edit.typed ? edit.control : null);
  saving.edit(edit, redraw);
});

document.addEventListener("click", async ({ target }) => {
  const { show: pane, problem, resolve } = target.dataset;
  if (pane) show(pane);
  if (problem) reveal(problems[problem]);
  if (target.id === "undo") replaceText(earlier.pop());
  if (resolve) {
    const lost = await saving.resolve(resolve === "mine");
    if (lost !== null) earlier.push(lost);
    replaceText(saving.text);
    saving.page.saved();
  }
});

holdClicks(() => saving.unsaved, () => saving.settled().then(() => !saving.unsaved));

saving.recover();
editor.replace(saving.text, true);
review().then(() => location.hash === "#problem" && problems.length && reveal(problems[0]));
