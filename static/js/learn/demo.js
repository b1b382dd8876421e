// The home page's example is a plain form. This keeps the page in place, so that the pod can be seen to move.

const form = document.querySelector(".demo");
let latest = null;

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const chip = (latest = event.submitter);
  const response = await fetch(`${form.action}?teacher=${chip.value}`);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (chip !== latest || !response.ok) return;
  for (const each of form.querySelectorAll(".chip")) each.ariaPressed = each === chip;
  document.dispatchEvent(new Event("workbench:before-update"));
  for (const id of ["demo-board", "demo-verdict"]) document.getElementById(id).innerHTML = page.getElementById(id).innerHTML;
  document.dispatchEvent(new Event("workbench:updated"));
});
