// Copies a link, and offers the browser's time zone for a new class.

for (const button of document.querySelectorAll("[data-copy]")) {
  button.addEventListener("click", () => {
    document.getElementById(button.dataset.copy).select();
    // The newer clipboard API is missing over plain HTTP, which is how a classroom is served.
    if (document.execCommand("copy")) button.textContent = button.dataset.copied;
  });
}

const zones = document.querySelector("[data-guess-zone] [name=time_zone]");
const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
if (zones && [...zones.options].some(({ value }) => value === timeZone)) zones.value = timeZone;
