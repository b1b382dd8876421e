// Carries a launch on without a click wherever that is possible. From a frame, a new window needs one.

const isFramed = window.self !== window.top;

if (!isFramed) {
  for (const form of document.querySelectorAll("[data-own-window]")) form.removeAttribute("target");
  for (const button of document.querySelectorAll("[data-unframed]")) button.textContent = button.dataset.unframed;
}

const automatic = document.querySelector("[data-automatic]");
if (automatic && !automatic.target) automatic.submit();

document.querySelector("[data-close-registration]")?.addEventListener("click", () => {
  (window.opener ?? window.parent).postMessage({ subject: "org.imsglobal.lti.close" }, "*");
});
