// Keeps #fresh up to date. When the server's page no longer has one, such as a regrade that is ready, it loads that page.
const part = document.getElementById("fresh");
const stale = document.getElementById("stale");
const wanted = document.getElementById("keep-fresh");
const controls = () => [...part.querySelectorAll("a, button")];
const identity = (control) => control.href ?? control.outerHTML;

async function refresh() {
  const response = await fetch(part.dataset.from ?? "", { signal: AbortSignal.timeout(20_000) });
  if (response.status >= 500) throw new Error(response.statusText);
  const next = new DOMParser().parseFromString(await response.text(), "text/html").getElementById("fresh");
  if (!next) return location.reload();
  const focused = controls().includes(document.activeElement) && identity(document.activeElement);
  part.replaceChildren(...next.childNodes);
  controls().find((control) => identity(control) === focused)?.focus({ preventScroll: true });
}

while (part) {
  await new Promise((resolve) => setTimeout(resolve, part.dataset.every));
  if (document.hidden || wanted?.checked === false) continue;
  const answered = await refresh().then(() => true, () => false);
  if (stale) stale.hidden = answered;
}
