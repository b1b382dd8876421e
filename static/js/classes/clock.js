// Shows the server's clock. It decides nothing: the server ends the attempt, and this page only follows.

const ASK_EVERY_MS = 30_000;
const LAST_MINUTE_MS = 60_000;
const clock = document.getElementById("clock");
const warning = document.getElementById("clock-warning");

let ends = Infinity;
let nextAsk = 0;

function set(left) {
  ends = left === null ? Infinity : performance.now() + left;
  nextAsk = Math.min(performance.now() + ASK_EVERY_MS, ends + 200);
}

/** An extension, another device or a laptop's sleep may have changed what is left. */
async function ask() {
  nextAsk = Infinity;
  try {
    const response = await fetch(clock.dataset.url, { signal: AbortSignal.timeout(10_000) });
    const { running, left } = await response.json();
    if (String(running) === clock.dataset.number) set(left);
    else location.assign(clock.dataset.after);
  } catch {
    nextAsk = performance.now() + 3000;
  }
}

function tick() {
  if (performance.now() >= nextAsk) ask();
  clock.hidden = ends === Infinity;
  if (clock.hidden) return;
  const left = Math.max(ends - performance.now(), 0);
  const seconds = Math.ceil(left / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60].slice(seconds < 3600 ? 1 : 0);
  clock.textContent = parts.map((part) => String(part).padStart(2, "0")).join(":");
  if (clock.classList.toggle("is-ending", left <= LAST_MINUTE_MS)) warning.textContent ||= warning.dataset.text;
}

document.documentElement.classList.add("has-clock");
set(clock.dataset.left ? Number(clock.dataset.left) : null);
tick();
setInterval(tick, 250);
document.addEventListener("visibilitychange", () => document.hidden || ask());
