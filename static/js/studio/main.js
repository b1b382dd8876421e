// Joins the editor's parts. The form and the YAML take turns: while one is ahead of the server, the other waits.
import { Autosave, post } from "../autosave.js";
import { Editor } from "../workbench/editor.js";
import { drawForm, markProblems, markRefusal, revealProblem, watchForm } from "./form.js";
import { refreshPreview } from "./preview.js";

const DEBOUNCE_MS = 150;
const PAUSE_MS = 400;
const MOST_EDITS = 20;
const byId = (id) => document.getElementById(id);
const root = byId("main");
const first = JSON.parse(byId("state").textContent);
const earlier = [];
let text = first.text;
let storedText = first.text;
let lastChanged = null;
let problems = [];
let checking = Promise.resolve();
let pause;

const editorOptions = { name: root.dataset.file, readOnly: false, placeholder: "", suggests: false };
const editor = new Editor(byId("wb-editors"), editorOptions, text, (typed) => {
  remember("source");
  write(typed);
});

// A change is the whole `text`, the form's `edits` to make in it, and whether to `redraw` the form.
const autosave = new Autosave(first.revision, {
  banners: byId("autosave"),
  name: root.dataset.save,
  send: ({ text, edits, redraw }, precondition) => post(root.dataset.save, { text, edits, redraw, ...precondition }),
  merge(older, newer) {
    const [next] = newer.edits;
    const isRetyped = next?.typed && next.control === older.edits.at(-1)?.control;
    const edits = [...(isRetyped ? older.edits.slice(0, -1) : older.edits), ...newer.edits];
    return edits.length <= MOST_EDITS && { ...newer, edits, redraw: older.redraw || newer.redraw };
  },
  saved(change, { json }) {
    showAnswer(change, json);
    if (json.text !== storedText) reviewSoon();
    storedText = json.text;
  },
  // The server makes the edits even so, and the author can carry on before choosing.
  conflicted(change, { json }) {
    showAnswer(change, json);
    Object.assign(change, { text: json.text, edits: [], redraw: false });
  },
  resolved(keepMine, { theirs }) {
    earlier.push(keepMine ? theirs : text);
    storedText = theirs;
    replaceText(keepMine ? text : theirs);
    reviewSoon();
  },
  showStatus(status) {
    const formIsAhead = autosave.unsaved.some(({ edits }) => edits.length);
    const formIsBehind = autosave.unsaved.some(({ redraw }) => redraw);
    root.dataset.status = status;
    byId("form").inert = formIsBehind && status !== "refused";
    byId("wb-editors").inert = formIsAhead;
    byId("undo").disabled = !earlier.length || formIsAhead;
  },
});

function write(written) {
  text = written;
  autosave.add({ text, edits: [], redraw: true, keep: true }, DEBOUNCE_MS);
}

/** The answer's text holds the change's edits, so the changes that wait behind it start from that text. */
function showAnswer(change, { text: edited, form, lists, refused }) {
  const waiting = autosave.unsaved.filter((each) => each !== change);
  for (const each of waiting) {
    if (each.text === change.text) each.text = edited;
    each.redraw ||= change.redraw;
  }
  if (text === change.text) text = edited;
  editor.replace(text, true);
  if (form && !waiting.length) {
    drawForm(form);
    markProblems(problems);
  }
  if (byId("lists").dataset.html !== lists) byId("lists").innerHTML = byId("lists").dataset.html = lists;
  change.edits.forEach(({ control }, index) => markRefusal(control, refused[index]) || autosave.showRefusal(refused[index]));
}

/** Undo goes back by a field's worth of typing, or by one press of a button. */
function remember(source) {
  if ((!source || source !== lastChanged) && earlier.at(-1) !== text) earlier.push(text);
  lastChanged = source;
}

function replaceText(replacement) {
  lastChanged = null;
  editor.replace(replacement, true);
  write(replacement);
}

function reviewSoon() {
  byId("verdict").setAttribute("aria-busy", "true");
  clearTimeout(pause);
  pause = setTimeout(review, PAUSE_MS);
}

/** Checks run one after another, and one that a later change has overtaken is skipped. */
function review() {
  const checked = storedText;
  checking = checking.then(async () => {
    if (checked !== storedText) return;
    const { json: answer } = await post(root.dataset.check);
    if (checked !== storedText) return;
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
  autosave.add({ text, edits: [edit], redraw, keep: true }, redraw ? 0 : DEBOUNCE_MS);
});

document.addEventListener("click", ({ target }) => {
  const { show: pane, problem } = target.dataset;
  if (pane) show(pane);
  if (problem) reveal(problems[problem]);
  if (target.id === "undo") replaceText(earlier.pop());
});

const recovered = autosave.recover().at(-1);
if (recovered) replaceText(recovered.text);
review().then(() => location.hash === "#problem" && problems.length && reveal(problems[0]));
