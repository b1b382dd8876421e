// The form. Its controls say which edit they make; the server makes it, and draws the form again if its shape changed.

const form = document.getElementById("form");
const FIELDS = "input, textarea, select";
let pressed = null;

function editOf(control) {
  const { route, how, value, keep, with: extra } = control.dataset;
  const edit = { control: control.id, how, route: JSON.parse(route), keep: keep !== undefined };
  if (control.matches("button")) return { ...edit, value: JSON.parse(value ?? '""') };
  if (how === "tick") return { ...edit, how: control.checked ? "tick" : "untick", value: control.value };
  if (control.type === "checkbox") return { ...edit, value: control.checked ? control.value : "" };
  const text = control.value;
  return { ...edit, typed: !control.matches("select"), value: extra ? [text, ...JSON.parse(extra)] : text };
}

/** `changed(edit, redraw)` hears each edit. */
export function watchForm(changed) {
  const tell = (control, redraw) => {
    if (redraw) pressed = { id: control.id, how: control.dataset.how, list: control.closest(".list")?.dataset.at };
    changed(editOf(control), redraw);
  };
  form.addEventListener("input", ({ target }) => target.dataset.route && tell(target, "redraws" in target.dataset));
  // The check's verdict has buttons that make edits too.
  document.addEventListener("click", ({ target }) => target.matches("button[data-route]") && tell(target, true));
}

/** Folds stay as they were, and the focus goes to what was added or back to where it was. */
export function drawForm(html) {
  const open = [...form.querySelectorAll("details[id][open]")].map(({ id }) => id);
  const { scrollTop } = form;
  form.innerHTML = html;
  form.inert = false;
  for (const id of open) document.getElementById(id)?.setAttribute("open", "");
  form.scrollTop = scrollTop;
  if (!pressed) return;
  const list = [...form.querySelectorAll(".list")].find(({ dataset }) => dataset.at === pressed.list);
  const added = ["append", "put"].includes(pressed.how) && [...(list?.querySelectorAll(":scope > .item") ?? [])].at(-1);
  const target = added ? added.querySelector(FIELDS) : document.getElementById(pressed.id);
  (target ?? list?.querySelector(":scope > .adders > button, :scope > .menu > summary"))?.focus();
  pressed = null;
}

/** Shows why the server did not make an edit, or with no message that it now has. False if there is nowhere to. */
export function markRefusal(id, message) {
  const control = document.getElementById(id);
  const holder = control?.closest("[data-at]");
  holder?.querySelector(":scope > .refused")?.remove();
  control?.removeAttribute("aria-invalid");
  if (!message || !holder) return !message;
  control.setAttribute("aria-invalid", "true");
  holder.append(Object.assign(document.createElement("p"), { className: "errorlist refused", textContent: message }));
  return true;
}

/** The innermost part of the form on the way to a problem. */
function holderOf({ route }) {
  const leads = (part, depth) => (Array.isArray(part) ? part[0] === route[depth]?.[1] : part === route[depth]?.[0]);
  let [best, length] = [null, 0];
  for (const holder of form.querySelectorAll("[data-at]")) {
    const parts = JSON.parse(holder.dataset.at);
    if (parts.length > length && parts.every(leads)) [best, length] = [holder, parts.length];
  }
  return best;
}

export function markProblems(problems) {
  for (const old of form.querySelectorAll(".faulty")) old.classList.remove("faulty");
  for (const problem of problems) holderOf(problem)?.classList.add("faulty");
}

/** False if the form has no place for it. */
export function revealProblem(problem) {
  const holder = holderOf(problem);
  for (let fold = holder?.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
  holder?.scrollIntoView({ block: "center" });
  (holder?.querySelector(FIELDS) ?? holder?.querySelector("button"))?.focus({ preventScroll: true });
  return Boolean(holder);
}
