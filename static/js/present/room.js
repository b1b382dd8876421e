// A page follows its room by asking for the stage, which is cheap, and fetches itself again only when that changes.

const PATIENCE_MS = 8000;
const main = () => document.getElementById("main");

export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Throws if the server is out of reach or busy, and says so on the page. */
export async function request(address, options) {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), PATIENCE_MS);
  const response = await fetch(address, { ...options, signal: giveUp.signal }).catch(() => null);
  const isAnswered = response !== null && response.status < 500 && response.status !== 429;
  document.getElementById("offline").hidden = isAnswered;
  if (!isAnswered) throw new Error("no answer");
  return response;
}

/** Shows the page that the response holds. `arranged` runs before the pods glide to their new places. */
export async function show(response, arranged) {
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const fresh = page.getElementById("main");
  const messages = page.querySelector(".site-messages");
  if (!fresh?.dataset.stage) return location.reload();
  if (fresh.dataset.stage === main().dataset.stage && !messages) return;
  document.dispatchEvent(new Event("workbench:before-update"));
  document.querySelector(".site-messages")?.remove();
  main().replaceWith(...[messages, fresh].filter(Boolean));
  arranged();
  document.dispatchEvent(new Event("workbench:updated"));
}

/** `heard` gets each answer about the stage that is shown. */
export async function follow(milliseconds, arranged, heard = () => {}) {
  arranged();
  while (main().dataset.follow) {
    await pause(milliseconds * (0.75 + Math.random() / 2));
    if (document.hidden) continue;
    try {
      const answer = await (await request(main().dataset.follow)).json();
      if (answer.stage === main().dataset.stage) heard(answer);
      else await show(await request(location.href), arranged);
    } catch {
      // The next turn tries again.
    }
  }
}
