// Sends a page's changes to the server, one at a time and in order, and again until each is answered.
// kschool/workbench/revisions.py is the other half.
//
// A change is a JSON object of the page's own making, with two optional flags:
//   keep      It holds the user's work, so it survives a refusal and, in the tab's storage, a reload.
//   readOnly  It only looks, so it neither shows "Saving" nor asks the user to settle a conflict.

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;
const MOST_CRASHES = 3;
const BEFORE_SIGN_IN = 2 ** 31 - 1; // No work has this revision, so a save from it is always a conflict.
const user = document.querySelector("[data-page-user]").dataset.pageUser;
const pageId = crypto.getRandomValues(new Uint32Array(4)).join("-");

/** Half of a surrogate pair is no character, so it is replaced, as it is in a form. */
const wellFormed = (_key, value) => (typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value);

/** Posts `URLSearchParams` as a form, and anything else as JSON. The result's `status` is 0 if nothing answered. */
export async function post(url, body = {}) {
  // Signing in again, in another tab, replaces the token that this page was given.
  const token = document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1] ?? "";
  const headers = { "X-CSRFToken": token, "Page-User": user, "Page-Id": pageId };
  if (!(body instanceof URLSearchParams)) body = JSON.stringify(body, wellFormed);
  try {
    const response = await fetch(url, { method: "POST", headers, body });
    if (response.ok) renewForms(token);
    const text = await response.text();
    const json = response.headers.get("Content-Type") === "application/json" ? JSON.parse(text) : null;
    return { status: response.status, revision: JSON.parse(response.headers.get("Revision")), text, json };
  } catch {
    return { status: 0 };
  }
}

/** The server has taken this token from this page's user, so the page's forms may use it too. */
function renewForms(token) {
  for (const field of document.querySelectorAll("[name=csrfmiddlewaretoken]")) field.value = token;
}

/** Only our own views name a revision, so a proxy's answer or the sign-in page never counts as saved. */
function outcomeOf({ status, revision }) {
  if (status === 401) return "signed-out";
  if ([0, 408, 429].includes(status) || status >= 500) return "offline";
  if (revision === null) return "refused";
  return status === 200 ? "saved" : "conflict";
}

export class Autosave {
  #writer = crypto.getRandomValues(new Uint32Array(3)).join("-");
  #sequence = 0;
  #revision;
  #queue = [];
  #refused = [];
  #inFlight = null;
  #failures = 0;
  #lastOutcome;
  #lastingRefusal = ""; // It tells of a change to the whole page, so later saves do not make it untrue.
  #conflict = null;
  #waiting = [];
  #timer;
  #page;

  /**
   * `page` has:
   *   banners                     The element that workbench/autosave.html makes.
   *   name                        What is being saved, as a key in the tab's storage.
   *   send(change, precondition)  Posts one change.
   *   merge(older, newer)         One change that stands for both, if there is one.
   *   saved(change, response)     Shows the answer.
   *   resolved(keepMine, theirs)  Follows the end of a conflict, given the JSON that reported it.
   * It may have `conflicted(change, response)`, `refused(change, message)` and `showStatus(status)`.
   * A status is saved, saving, offline, signed-out, signed-in, conflict or refused.
   */
  constructor(revision, page) {
    this.#revision = revision;
    this.#page = page;
    addEventListener("online", () => this.#send());
    addEventListener("beforeunload", (event) => this.unsaved.length && event.preventDefault());
    page.banners.addEventListener("click", ({ target: { dataset } }) => {
      if (dataset.resolve) this.#resolve(dataset.resolve === "mine");
    });
    this.#holdClicks();
  }

  /** The changes that the server has not stored, oldest first. */
  get unsaved() {
    return [...this.#refused, ...this.#queue].filter((change) => !change.readOnly);
  }

  /** Sends a change after `delay` milliseconds, or with the next retry. */
  add(change, delay = 0) {
    this.#enqueue(change);
    this.#persist();
    this.#showStatus();
    if (!this.#failures) this.#sendAfter(delay);
  }

  /** Takes up and gives the changes that were unsaved when the page was last left, unless all have arrived. */
  recover(hasArrived = () => false) {
    const own = takeStored(this.#storageKey(user));
    // What was typed before signing in belongs to other work than the account's, so the user has to choose.
    const stored = own ?? takeStored(this.#storageKey(""));
    const changes = stored?.changes ?? [];
    if (changes.every(hasArrived)) return [];
    if (own) [this.#revision, this.#writer, this.#sequence] = [own.revision, own.writer, own.sequence];
    else this.#revision = BEFORE_SIGN_IN;
    for (const change of changes) this.add({ ...change, sequence: undefined, recovered: true });
    return changes;
  }

  /** Resolves once every change so far is answered, or a conflict stops them. It gives whether all are stored. */
  settled() {
    return new Promise((resolve) => {
      this.#waiting.push(resolve);
      this.#send();
    });
  }

  /** Shows why something was refused. An empty message hides the banner. */
  showRefusal(message) {
    const banner = this.#page.banners.querySelector("[data-refusal]");
    banner.textContent = message;
    banner.hidden = !message;
  }

  #enqueue(change) {
    const { merge } = this.#page;
    const refused = this.#refused.find((older) => merge(older, change));
    if (refused) {
      this.#refused = this.#refused.filter((older) => older !== refused);
      change = merge(refused, change);
    }
    const last = this.#queue.at(-1);
    const merged = last && last !== this.#inFlight && merge(last, change);
    if (merged) this.#queue.pop();
    this.#queue.push(merged || change);
  }

  #sendAfter(delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#send(), delay);
  }

  async #send() {
    if (this.#inFlight) return;
    clearTimeout(this.#timer);
    const change = this.#queue[0];
    if (!change) return this.#release();
    // A retry keeps its number, by which the server knows a change that it has carried out already.
    change.sequence ??= ++this.#sequence;
    this.#persist();
    this.#inFlight = change;
    const precondition = { revision: this.#revision, writer: this.#writer, sequence: change.sequence };
    const response = await this.#page.send(change, precondition);
    // A command that crashes the server every time must not hold back the text behind it. An outage is 503.
    if (response.status === 500) change.crashes = (change.crashes ?? 0) + 1;
    const outcome = !change.keep && change.crashes >= MOST_CRASHES ? "refused" : outcomeOf(response);
    this.#lastOutcome = outcome;
    this.#failures = outcome === "offline" || outcome === "signed-out" ? this.#failures + 1 : 0;
    if (outcome === "saved") await this.#onSaved(change, response).catch(reportError);
    else if (outcome === "refused") this.#onRefused(change, response);
    else if (outcome === "conflict") this.#onConflict(change, response);

    this.#inFlight = null;
    // What was added meanwhile may stand for the change that failed.
    for (const waiting of this.#queue.splice(0)) this.#enqueue(waiting);
    this.#persist();
    if (outcome === "conflict" && !this.unsaved.length) return this.#resolve(false);
    this.#showStatus();
    if (this.#failures) this.#sendAfter(Math.min(FIRST_RETRY_MS * 2 ** (this.#failures - 1), LONGEST_RETRY_MS));
    else if (outcome === "conflict" && this.#queue[0] === change) this.#release();
    else this.#send();
  }

  async #onSaved(change, response) {
    this.#queue.shift();
    [this.#revision, this.#conflict] = [response.revision, null];
    if (!this.#refused.length) this.showRefusal(this.#lastingRefusal);
    await this.#page.saved(change, response);
  }

  #onRefused(change, { json }) {
    this.#queue.shift();
    this.#conflict = null;
    if (json?.lasting) this.#lastingRefusal = json.refusal;
    this.showRefusal(json?.refusal ?? this.#page.banners.querySelector("[data-refusal]").dataset.refusal);
    this.#page.refused?.(change, json?.refusal);
    if (change.keep) this.#refused.push(change);
  }

  #onConflict(change, response) {
    this.#conflict = response;
    this.#page.conflicted?.(change, response);
  }

  /** Ends a conflict, by saving this page's changes over the other's or by dropping them. */
  async #resolve(keepMine) {
    if (this.#inFlight) await this.settled();
    if (!this.#conflict) return;
    const { revision, json } = this.#conflict;
    [this.#revision, this.#conflict] = [revision, null];
    if (!keepMine) [this.#queue, this.#refused] = [[], []];
    this.#persist();
    this.#page.resolved(keepMine, json);
    this.#showStatus();
    this.#send();
  }

  #release() {
    for (const resolve of this.#waiting.splice(0)) resolve(!this.unsaved.length);
  }

  get #status() {
    if (this.#failures) return this.#lastOutcome;
    if (this.#conflict) return this.#revision === BEFORE_SIGN_IN ? "signed-in" : "conflict";
    if (this.#refused.length) return "refused";
    return this.unsaved.length ? "saving" : "saved";
  }

  #showStatus() {
    for (const banner of this.#page.banners.querySelectorAll("[data-when]")) {
      banner.hidden = banner.dataset.when !== this.#status;
    }
    this.#page.showStatus?.(this.#status);
  }

  /** A control marked `data-after-save` waits for the server. After a refusal only links go on, and leaving asks. */
  #holdClicks() {
    const hold = async (event) => {
      const control = event.target.closest("[data-after-save]:not([aria-disabled])");
      const mayLeave = () => control.matches("a") && !this.#queue.length;
      if (!control || !this.unsaved.length || mayLeave()) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      if ((await this.settled()) || mayLeave()) control.click();
    };
    document.addEventListener("click", hold, { capture: true });
  }

  #storageKey(owner) {
    return `autosave:${owner}:${this.#page.name}`;
  }

  #persist() {
    const changes = this.unsaved.filter((change) => change.keep);
    const stored = { changes, revision: this.#revision, writer: this.#writer, sequence: this.#sequence };
    try {
      sessionStorage.removeItem(this.#storageKey(user));
      if (changes.length) sessionStorage.setItem(this.#storageKey(user), JSON.stringify(stored));
    } catch {
      // It is too large for the browser's storage. The page still holds it, and leaving asks first.
    }
  }
}

/** Tells whether this tab left the page at `path` with work that the server never got. */
export function leftUnsaved(path) {
  return Object.keys(sessionStorage).some((key) => key.startsWith(`autosave:${user}:${path}`));
}

function takeStored(key) {
  const stored = JSON.parse(sessionStorage.getItem(key));
  sessionStorage.removeItem(key);
  return stored;
}
