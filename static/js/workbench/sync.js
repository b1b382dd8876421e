// Talks to the server, one request at a time and in order, so that a slow answer never overwrites a newer one.
// Text that the server has not taken yet is also kept in the browser tab's storage, and so survives a reload.

const DEBOUNCE_MS = 60;
const LONGEST_RETRY_MS = 5000;
const STORAGE_KEY = `workbench:${location.pathname}${location.search}`;
const CONFLICT = 409;

const form = document.getElementById("wb-sync");

const csrfToken = () => form.elements.csrfmiddlewaretoken.value;

/** Posts through htmx, which morphs the fragments of a good answer into the page. Status 0 means no answer. */
async function post(values) {
  let answer = { status: 0 };
  const listener = new AbortController();
  const received = (event) => {
    const { response, text } = event.detail.ctx;
    const ours = response.headers.has("Workbench-Revision");
    answer = { status: response.status, ours, text, revision: Number(response.headers.get("Workbench-Revision")) };
    if (ours && response.status === 200) document.dispatchEvent(new Event("workbench:before-update"));
    else event.preventDefault();
  };
  form.addEventListener("htmx:after:request", received, { signal: listener.signal });
  await htmx.ajax("POST", location.pathname + location.search, { source: form, swap: "none", values });
  listener.abort();
  return answer;
}

export class Sync {
  #writer = crypto.getRandomValues(new Uint32Array(3)).join("-");
  #sequence = 0;
  #queue = [];
  #refused = {};
  #waiting = [];
  #sending = false;
  #failures = 0;
  #theirRevision = null;
  #timer;

  /** `page` gives `view()`, and hears `updated(request)`, `status(name, message)` and `refused(request, message)`. */
  constructor(revision, page) {
    this.revision = revision;
    this.page = page;
    addEventListener("online", () => this.#send());
    addEventListener("beforeunload", (event) => {
      if (this.#stalled || Object.keys(this.#refused).length) event.preventDefault();
    });
  }

  /** The texts that the server does not have, by tab. */
  get unsaved() {
    return Object.assign({}, this.#refused, ...this.#queue.map((request) => request.texts));
  }

  get #stalled() {
    return this.#failures > 0 || this.#theirRevision !== null;
  }

  /** What was unsaved when the page was last left. Sending it again carries on from where that page was. */
  recover(saved) {
    const kept = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "null");
    const texts = Object.entries(kept?.texts ?? {}).filter(([tab, text]) => saved[tab] !== text);
    sessionStorage.removeItem(STORAGE_KEY);
    if (!texts.length || (kept.owner && kept.owner !== form.dataset.owner)) return [];
    [this.revision, this.#writer, this.#sequence] = [kept.revision, kept.writer, kept.sequence];
    return texts;
  }

  edit(tab, text) {
    delete this.#refused[tab];
    const last = this.#queue.at(-1);
    if (last && !last.sequence && last.fields.action === "view") last.texts[tab] = text;
    else this.#queue.push({ fields: { action: "view" }, texts: { [tab]: text } });
    this.#keep();
    if (this.#stalled) return;
    this.page.status("saving");
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#send(), DEBOUNCE_MS);
  }

  act(fields) {
    const last = this.#queue.at(-1);
    if (last && !last.sequence && last.fields.action === "view") last.fields = fields;
    else this.#queue.push({ fields, texts: {} });
    if (fields.action !== "view" && !this.#stalled) this.page.status("saving");
    this.#send();
  }

  /** Resolves once the server has answered everything so far. */
  settled() {
    return new Promise((resolve) => {
      this.#waiting.push(resolve);
      this.#send();
    });
  }

  /** Ends a conflict, by saving this page's changes over the other's or by dropping them. */
  resolve(keepMine) {
    if (!keepMine) this.#queue = [];
    this.revision = this.#theirRevision;
    this.#theirRevision = null;
    this.#queue.push({ fields: { action: "view", everything: "on" }, texts: {} });
    this.#send();
  }

  async #send() {
    if (this.#sending || this.#theirRevision !== null) return;
    clearTimeout(this.#timer);
    const request = this.#queue[0];
    if (!request) return this.#waiting.splice(0).forEach((resolve) => resolve());
    request.sequence ??= ++this.#sequence;
    this.#keep();
    const texts = Object.fromEntries(Object.entries(request.texts).map(([tab, text]) => [`text:${tab}`, text]));
    const stamp = { revision: this.revision, writer: this.#writer, sequence: request.sequence };
    request.view = this.page.view();
    this.#sending = true;
    const answer = await post({ ...request.view, ...request.fields, ...texts, ...stamp });
    this.#sending = false;

    if ([0, 429, 502, 503, 504].includes(answer.status)) return this.#retry();
    this.#failures = 0;
    if (answer.ours && answer.status === CONFLICT) return this.#conflict(answer.revision);
    this.#queue.shift();
    if (answer.ours && answer.status === 200) {
      this.revision = answer.revision;
      this.page.updated(request);
    } else {
      const newer = this.unsaved;
      for (const [tab, text] of Object.entries(request.texts)) if (!(tab in newer)) this.#refused[tab] = text;
      this.page.refused(request, answer.ours ? answer.text : "");
    }
    this.#keep();
    const refused = Object.keys(this.#refused).length;
    this.page.status(refused ? "refused" : Object.keys(this.unsaved).length ? "saving" : "saved");
    this.#send();
  }

  #retry() {
    this.page.status("offline");
    this.#timer = setTimeout(() => this.#send(), Math.min(250 * 2 ** this.#failures++, LONGEST_RETRY_MS));
  }

  #conflict(theirRevision) {
    this.#theirRevision = theirRevision;
    const onlyLooking = this.#queue.every(({ fields, texts }) => fields.action === "view" && !Object.keys(texts).length);
    if (onlyLooking) this.resolve(false);
    else this.page.status("conflict");
  }

  #keep() {
    const texts = this.unsaved;
    const { owner } = form.dataset;
    const kept = { texts, owner, revision: this.revision, writer: this.#writer, sequence: this.#sequence };
    try {
      if (Object.keys(texts).length) sessionStorage.setItem(STORAGE_KEY, JSON.stringify(kept));
      else sessionStorage.removeItem(STORAGE_KEY);
    } catch {
      // Too large for the browser's storage. The editor still holds it, and leaving the page asks first.
    }
  }
}

/** Candidates for the word being typed. They change nothing, so they need not wait their turn. */
export async function complete(fields) {
  const body = new URLSearchParams({ action: "complete", csrfmiddlewaretoken: csrfToken(), ...fields });
  try {
    const response = await fetch(location.pathname + location.search, { method: "POST", body });
    return response.ok ? (await response.json()).options : [];
  } catch {
    return [];
  }
}
