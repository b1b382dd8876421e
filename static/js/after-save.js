// A link or button marked `data-after-save` waits until the page's work is on the server.

/** `settled()` resolves when saving has ended; if it gives false, the click is dropped. */
export function holdClicks(isUnsaved, settled) {
  let released = null;
  document.addEventListener("click", async (event) => {
    const control = event.target.closest("[data-after-save]");
    if (!control || control === released || !isUnsaved(control)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if ((await settled()) === false) return;
    released = control;
    control.click();
    released = null;
  }, { capture: true });
}
