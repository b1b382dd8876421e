// Dialogs whose forms ask the workbench for something. A board action shows its command while it is filled in.

import "../copy.js";

/** Writes the form's command, if it has one, from its template and its fields. */
function compose(form) {
  const output = form.querySelector("[data-template]");
  if (!output) return null;
  const filled = (_, name) => form.elements[name].value || (form.elements[name].required ? `<${name}>` : "");
  return (output.textContent = output.dataset.template.replace(/\$\{(\w+)\}/g, filled));
}

/** `values` fill the fields of the same name. */
export function openDialog(id, values) {
  const dialog = document.getElementById(id);
  const form = dialog.querySelector("form[data-act]");
  if (form) {
    form.reset();
    for (const [name, value] of Object.entries(values)) if (form.elements[name]) form.elements[name].value = value;
    compose(form);
  }
  dialog.showModal();
}

export function watchDialogs(act, run) {
  document.addEventListener("input", ({ target }) => target.form?.dataset.act && compose(target.form));
  document.addEventListener("submit", ({ target: form }) => {
    if (form.dataset.act === "command") run(compose(form));
    else if (form.dataset.act) act({ action: form.dataset.act, ...Object.fromEntries(new FormData(form)) });
  });
  document.addEventListener("click", ({ target }) => {
    if (target.matches("[data-close]")) target.closest("dialog").close();
  });
}
