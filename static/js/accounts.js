// Conveniences for the account pages, which all work without them.

import "./copy.js";

for (const tick of document.querySelectorAll("[data-reveal]")) {
  const box = document.getElementById(tick.dataset.reveal);
  tick.parentElement.hidden = false;
  tick.addEventListener("change", () => (box.type = tick.checked ? "text" : "password"));
  box.form.addEventListener("submit", () => (box.type = "password")); // Or the browser keeps it among its suggestions.
}

document.querySelector("main [aria-invalid], main form:not([data-dangerous]) [required]:invalid")?.focus();
