// A tap is a vote. It is kept in the browser until the server has it, and votes go one at a time, so the last tap counts.
import { follow, pause, request } from "./room.js";

const EVERY_MS = 1500;
const RETRY_MS = 1000;
const UNSENT = `unsent-vote:${location.pathname}`;
const ballot = () => document.getElementById("ballot");
const otherTabs = globalThis.BroadcastChannel && new BroadcastChannel(UNSENT);
let isSending = false;

function tell(state) {
  for (const line of document.querySelectorAll("[data-when]")) line.hidden = line.dataset.when !== state;
}

function mark(picked, state = picked.length ? "counted" : "none") {
  for (const input of document.querySelectorAll("[name=picked]")) input.checked = picked.includes(input.value);
  tell(state);
}

async function send({ stage, picked }) {
  const form = ballot();
  if (form?.elements.stage.value !== stage) return;
  const fields = { stage, csrfmiddlewaretoken: form.elements.csrfmiddlewaretoken.value };
  const body = new URLSearchParams([...Object.entries(fields), ...picked.map((pick) => ["picked", pick])]);
  const response = await request(form.action, { method: "POST", body });
  if (response.status === 403) {
    location.reload(); // Signing in, in another tab, has outdated the form.
    throw new Error("stale form");
  }
  const { refusal = "" } = await response.json();
  if (form !== ballot()) return;
  Object.assign(document.getElementById("refusal"), { textContent: refusal, hidden: !refusal });
  if (refusal) return tell("");
  otherTabs?.postMessage({ stage, picked });
  if (sessionStorage.getItem(UNSENT) === JSON.stringify({ stage, picked })) mark(picked);
}

async function sendUnsent() {
  if (isSending) return;
  isSending = true;
  while (sessionStorage.getItem(UNSENT)) {
    const vote = sessionStorage.getItem(UNSENT);
    try {
      await send(JSON.parse(vote));
      if (sessionStorage.getItem(UNSENT) === vote) sessionStorage.removeItem(UNSENT);
    } catch {
      await pause(RETRY_MS);
    }
  }
  isSending = false;
}

function arrange() {
  if (!ballot()) return;
  const unsent = JSON.parse(sessionStorage.getItem(UNSENT));
  if (unsent?.stage === ballot().elements.stage.value) mark(unsent.picked, "sending");
  else mark(JSON.parse(document.getElementById("own-vote").textContent));
  sendUnsent();
}

document.addEventListener("change", ({ target: { form } }) => {
  if (form !== ballot()) return;
  sessionStorage.setItem(UNSENT, JSON.stringify({ stage: form.elements.stage.value, picked: new FormData(form).getAll("picked") }));
  tell("sending");
  sendUnsent();
});

otherTabs?.addEventListener("message", ({ data }) => data.stage === ballot()?.elements.stage.value && !isSending && mark(data.picked));
follow(EVERY_MS, arrange);
