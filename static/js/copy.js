// A button with `data-copied` copies the field beside it, and then shows those words.
document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-copied]");
  if (!button) return;
  button.parentElement.querySelector("input[readonly]").select();
  // A classroom's server has no HTTPS, and so no navigator.clipboard.
  if (document.execCommand("copy")) button.textContent = button.dataset.copied;
});
