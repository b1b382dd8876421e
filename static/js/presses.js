// A double click is one press, on every page. Its second half would land on whatever the first put there:
// the next hint, the link onward, another fix. A button marked `data-repeatable`, such as Undo, counts each click.
(() => {
  const CONTROLS = "a, button, summary, label, [type=checkbox], [type=radio], [type=submit], [type=file]";
  const RESEND_MS = 5000;
  let pressed = null;
  let sent = null;

  function click(event) {
    const control = event.target.closest?.(CONTROLS) ?? null;
    const repeats = control === pressed && control?.matches("[data-repeatable]");
    if (event.detail <= 1) pressed = control;
    else if (control && !repeats) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  }

  /** The keyboard, or a slower hand, can send a form again while its answer is on the way. */
  function submit(event) {
    const { target: form, submitter, timeStamp } = event;
    if (event.defaultPrevented || form.getAttribute("method")?.toLowerCase() !== "post") return;
    const values = String(new URLSearchParams(new FormData(form)));
    const isRepeat = sent?.form === form && sent.submitter === submitter && sent.values === values;
    if (isRepeat && timeStamp - sent.timeStamp < RESEND_MS) event.preventDefault();
    else sent = { form, submitter, values, timeStamp };
  }

  addEventListener("click", click, { capture: true });
  addEventListener("submit", submit);
  addEventListener("pageshow", () => (sent = null));
})();
