// Conveniences for the account pages, which all work without them.

const SECOND_CLICK_MS = 5000;

for (const tick of document.querySelectorAll("[data-reveal]")) {
  const box = document.getElementById(tick.dataset.reveal);
  tick.parentElement.hidden = false;
  tick.addEventListener("change", () => (box.type = tick.checked ? "text" : "password"));
  box.form.addEventListener("submit", () => (box.type = "password")); // Or the browser keeps it among its suggestions.
}

for (const button of document.querySelectorAll("[data-copy]")) {
  button.addEventListener("click", () => {
    document.getElementById(button.dataset.copy).select();
    // A classroom's server has no HTTPS, and so no navigator.clipboard.
    if (document.execCommand("copy")) button.textContent = button.dataset.done;
  });
}

// A double click would spend a link with the first request, and show the refusal of the second.
for (const form of document.querySelectorAll("main form")) {
  let sent = -Infinity;
  form.addEventListener("submit", (event) => {
    if (event.timeStamp - sent < SECOND_CLICK_MS) event.preventDefault();
    else sent = event.timeStamp;
  });
}

document.querySelector("main [aria-invalid], main form:not([data-dangerous]) [required]:invalid")?.focus();
