// Posts to this page, one request at a time. A request that finds no server is sent again until it does.
import { holdClicks } from "../after-save.js";

const LONGEST_RETRY_MS = 5000;
const AWAY = [0, 429, 502, 503, 504];
const trouble = document.getElementById("trouble");

let queue = Promise.resolve();
let waiting = 0;

function tell(message) {
  trouble.textContent = message;
  trouble.hidden = !message;
}

async function post(fields) {
  const headers = { "X-CSRFToken": document.querySelector("[name=csrfmiddlewaretoken]").value };
  for (let failures = 0; ; failures++) {
    const body = new URLSearchParams(fields());
    const response = await fetch(location.pathname, { method: "POST", headers, body }).catch(() => ({ status: 0 }));
    if (!AWAY.includes(response.status)) {
      const answer = await response.json().catch(() => ({}));
      tell(answer.parts || answer.reload ? "" : (answer.refusal ?? trouble.dataset.unknown));
      return answer;
    }
    tell(trouble.dataset.offline);
    await new Promise((resolve) => setTimeout(resolve, Math.min(250 * 2 ** failures, LONGEST_RETRY_MS)));
  }
}

/** `fields` is called when the request's turn comes, so it sends what is on the page then. Shows the answer's parts. */
export function send(fields) {
  waiting++;
  queue = queue.then(() => post(fields)).then((answer) => {
    waiting--;
    document.dispatchEvent(new Event("workbench:before-update"));
    for (const [id, html] of Object.entries(answer.parts ?? {})) document.getElementById(id).innerHTML = html;
    document.dispatchEvent(new Event("workbench:updated"));
    return answer;
  });
  return queue;
}

holdClicks((control) => waiting && !control.matches("[data-do]"), async () => {
  while (waiting) await queue;
});

addEventListener("beforeunload", (event) => waiting && event.preventDefault());
