// The rule builder's pane. It tells the server which control was used, and puts the text that comes back in the editor.
import { post } from "./autosave.js";
import { workbench } from "./workbench/main.js";

const pane = document.getElementById("builder");
const form = document.getElementById("builder-form");
const failure = document.getElementById("builder-failure");

let subject = "";
let shownTexts = "";
let shownTab = null;
let queue = Promise.resolve();
let waiting = 0;

function texts() {
  const tabs = [...document.querySelectorAll("[data-tab]:not(.wb-of-start)")].map((button) => button.dataset.tab);
  return Object.fromEntries(tabs.map((tab) => [`text:${tab}`, workbench.text(tab)]));
}

/** One request at a time, so that each edit starts from the text that the one before it made. */
function ask(control = "", values = []) {
  waiting++;
  form.ariaBusy = true;
  queue = queue.then(async () => {
    try {
      await exchange(control, values);
    } catch (error) {
      failure.textContent = error.refusal ?? failure.dataset.text;
      failure.hidden = false;
    }
    if (--waiting) return;
    resetFields();
    form.ariaBusy = false;
  });
}

async function exchange(control, values) {
  const sent = texts();
  const asked = subject;
  const body = new URLSearchParams({ action: "rules", tab: workbench.tab(), subject, control, ...sent });
  for (const value of values) body.append("value", value);
  const { json: answer } = await post(location.href, body);
  if (!answer || answer.refusal) throw answer ?? {};
  // Typing that happened meanwhile is newer than the answer.
  if (JSON.stringify(texts()) !== JSON.stringify(sent)) return exchange(control, values);
  for (const [tab, text] of Object.entries(answer.texts)) workbench.replaceText(tab, text);
  shownTexts = JSON.stringify(texts());
  failure.hidden = true;
  await show(answer.html);
  if (subject === asked) subject = document.getElementById("rule-top").dataset.subject;
}

/** A control that its own edit removed hands the focus to the new or moved rule, or else to its section. */
async function show(html) {
  const focused = form.contains(document.activeElement) ? document.activeElement : null;
  const section = focused?.closest(".rule-section")?.id;
  const before = new Set([...form.querySelectorAll(".rule-box")].map((box) => box.id));
  await htmx.swap({ text: html, target: form, swap: "innerMorph", sourceElement: form });
  if (!focused || (document.activeElement !== document.body && !focused.matches(".rule-add"))) return;
  const added = [...form.querySelectorAll(".rule-box")].find((box) => !before.has(box.id));
  const next = added?.querySelector("select") ?? document.getElementById(focused.id);
  (next ?? document.getElementById(section)?.querySelector("h2"))?.focus();
}

/** The fields show what the file says, even after an entry that was refused. One being typed in is left alone. */
function resetFields() {
  for (const option of form.querySelectorAll("option")) option.selected = option.defaultSelected;
  for (const input of form.querySelectorAll("input:not([data-typing])")) {
    if (input.type === "checkbox") input.checked = input.defaultChecked;
    else input.value = input.defaultValue;
  }
}

function typeAnother(menu) {
  const input = Object.assign(document.createElement("input"), { type: "text", autocapitalize: "off", spellcheck: false });
  input.addEventListener("blur", () => input.value || ask());
  menu.replaceWith(input);
  input.id = menu.id;
  input.focus();
}

form.addEventListener("input", ({ target }) => target.matches("[type=text], [type=number]") && (target.dataset.typing = ""));

form.addEventListener("change", ({ target }) => {
  delete target.dataset.typing;
  if (target.id === "rule-subject") {
    subject = target.value;
    return ask();
  }
  if (target.selectedOptions?.[0].matches("[data-other]")) return typeAnother(target);
  const field = target.closest("[data-control]");
  const entries = field.querySelectorAll("select, input:checked, input:not([type=checkbox])");
  ask(field.dataset.control, [...entries].map((entry) => entry.value));
});

form.addEventListener("click", ({ target }) => {
  const button = target.closest("button[data-control]");
  if (button) ask(button.dataset.control);
});

document.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-pane=builder]")) return;
  if (shownTab !== workbench.tab()) [subject, shownTab] = ["", workbench.tab()];
  ask();
});

// An undo or a fix changes the text, and a command can change the labels and taints on offer.
let shownSteps = "";
document.addEventListener("workbench:updated", () => {
  const steps = document.getElementById("wb-steps").textContent;
  if (!pane.hidden && (steps !== shownSteps || JSON.stringify(texts()) !== shownTexts)) ask();
  shownSteps = steps;
});
