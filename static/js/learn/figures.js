// htmx fetches a figure whenever a control moves. This steps its play, lets the pods glide, and tells of a failure.

const isFigure = (event) => event.detail.ctx?.sourceElement?.id === "figure";
const showFailure = () => (document.getElementById("figure-failure").hidden = false);

document.addEventListener("click", (event) => {
  const button = event.target.closest("#figure [data-step]");
  if (!button) return;
  const steps = [...button.form.querySelectorAll("[name=step]")];
  const wanted = steps[steps.findIndex((step) => step.checked) + Number(button.dataset.step)];
  if (!wanted) return;
  wanted.checked = true; // A click made here would turn a quick second press into a double click.
  wanted.dispatchEvent(new Event("input", { bubbles: true }));
});

document.addEventListener("htmx:before:swap", (event) => {
  if (isFigure(event)) document.dispatchEvent(new Event("workbench:before-update"));
});

document.addEventListener("htmx:after:swap", (event) => {
  if (isFigure(event)) document.dispatchEvent(new Event("workbench:updated"));
});

document.addEventListener("htmx:response:error", (event) => {
  if (isFigure(event)) showFailure();
});

document.addEventListener("htmx:error", (event) => {
  if (isFigure(event)) showFailure();
});
