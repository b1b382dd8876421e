// The projector counts the votes as they come, and puts them on the board once the round has closed.
import { watchKeys } from "./clicker.js";
import { fitAll } from "./fit.js";
import { follow, request, show } from "./room.js";

const EVERY_MS = 600;

function arrange() {
  const places = [...document.querySelectorAll("[data-option]")];
  if (!places.length) places.push(...document.querySelectorAll("[data-room]"));
  for (const votes of document.querySelectorAll("[data-votes]")) {
    const place = places.find(({ dataset }) => (dataset.option ?? dataset.room) === votes.dataset.votes);
    (place ?? (votes.dataset.votes === "(pending)" ? document.getElementById("corridor") : null))?.append(votes);
  }
  fitAll();
}

document.addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  if (!form.matches("[data-in-place]")) return;
  event.preventDefault();
  const body = new URLSearchParams([...new FormData(form), [submitter.name, submitter.value]]);
  const response = await request(form.action, { method: "POST", body }).catch(() => null);
  if (response) show(response, arrange);
});

watchKeys(
  () => true,
  (direction) => document.querySelector(direction > 0 ? "[data-next]" : "[data-back]")?.click(),
);
follow(EVERY_MS, arrange, ({ voted }) => {
  const count = document.getElementById("voted");
  if (count && count.textContent !== String(voted)) count.textContent = voted;
});
