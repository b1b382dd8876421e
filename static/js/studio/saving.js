// The file's text, and its way to the server: one request at a time, each with the whole text and the form's edits.
// What the server has not taken yet is also kept in the browser tab's storage, and so survives a reload.

const DEBOUNCE_MS = 150;
const LONGEST_RETRY_MS = 5000;
const MOST_EDITS = 20;
const { save: address, owner } = document.getElementById("main").dataset;
const STORAGE_KEY = `studio:${owner}:${address}`;

/** Gives the JSON of the answer, if it has any, and its status. Status 0 means no answer. */
export async function post(url, body) {
  const headers = { "X-CSRFToken": document.querySelector("[name=csrfmiddlewaretoken]").value };
  try {
    const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
    const isOurs = response.headers.get("Content-Type") === "application/json";
    return { status: response.status, answer: isOurs ? await response.json() : null };
  } catch {
    return { status: 0 };
  }
}

export class Saving {
  #writer = crypto.getRandomValues(new Uint32Array(3)).join("-");
  #sequence = 0;
  #edits = [];
  #dirty = false;
  #redraw = false;
  #sending = false;
  #failures = 0;
  #theirs = null;
  #waiting = [];
  #timer;

  /** `page` hears `status(name, message)`, `saved()` and `answered(answer, edits)`. */
  constructor({ text, revision }, page) {
    Object.assign(this, { text, revision, page, stored: text });
    addEventListener("online", () => this.#send());
    addEventListener("beforeunload", (event) => this.unsaved && event.preventDefault());
  }

  get unsaved() {
    return this.#edits.length > 0 || this.text !== this.stored;
  }

  /** Whether the form has changes that `text` lacks. */
  get formIsAhead() {
    return this.#edits.length > 0;
  }

  /** Whether `text` has changes that the form lacks. */
  get formIsBehind() {
    return this.#redraw;
  }

  /** Carries on from where the page was when it was last left with something unsaved. */
  recover() {
    const kept = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "null");
    if (!kept) return;
    [this.revision, this.#writer, this.#sequence, this.#edits] = [kept.revision, kept.writer, kept.sequence, kept.edits];
    this.write(kept.text);
  }

  write(text) {
    this.text = text;
    this.#redraw = true;
    this.#changed(DEBOUNCE_MS);
  }

  /** Typing on in one field replaces its edit, unless that is on its way. */
  edit(edit, redraw) {
    const last = this.#edits.at(-1);
    if (last && !last.sent && edit.typed && last.control === edit.control) this.#edits.pop();
    this.#edits.push(edit);
    this.#redraw ||= redraw;
    this.#changed(redraw ? 0 : DEBOUNCE_MS);
  }

  /** Resolves once the server has answered everything so far. */
  settled() {
    return new Promise((resolve) => {
      this.#waiting.push(resolve);
      this.#send();
    });
  }

  /** Ends a conflict. Gives the text that lost. */
  async resolve(keepMine) {
    await this.settled();
    const [mine, theirs] = [this.text, this.#theirs];
    if (!theirs) return null;
    [this.#theirs, this.revision, this.stored] = [null, theirs.revision, theirs.text];
    this.write(keepMine ? mine : theirs.text);
    return keepMine ? theirs.text : mine;
  }

  #changed(delay) {
    this.#dirty = true;
    this.#keep();
    if (this.#failures) return;
    this.page.status(this.#theirs ? "conflict" : "saving");
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#send(), delay);
  }

  async #send() {
    if (this.#sending) return;
    clearTimeout(this.#timer);
    if (!this.#dirty) return this.#waiting.splice(0).forEach((resolve) => resolve());
    const [text, edits] = [this.text, this.#edits.slice(0, MOST_EDITS)];
    for (const edit of edits) edit.sent = true;
    const stamp = { revision: this.revision, writer: this.#writer, sequence: ++this.#sequence };
    this.#keep();
    this.#sending = true;
    const { status, answer } = await post(address, { text: text.toWellFormed(), edits, redraw: this.#redraw, ...stamp });
    this.#sending = false;

    if ([0, 429, 502, 503, 504].includes(status)) {
      this.page.status("offline");
      this.#timer = setTimeout(() => this.#send(), Math.min(250 * 2 ** this.#failures++, LONGEST_RETRY_MS));
      return;
    }
    this.#failures = 0;
    if (status === 200 && answer) this.#take(answer, text, edits);
    else {
      this.#dirty = false;
      for (const edit of edits) edit.sent = false;
      this.page.status("refused", answer?.refusal);
    }
    this.#send();
  }

  #take(answer, sent, edits) {
    this.#edits.splice(0, edits.length);
    const overtaken = this.text !== sent;
    if (!overtaken) this.text = answer.text;
    this.#dirty = overtaken || this.#edits.length > 0;
    this.#theirs = "theirs" in answer ? { text: answer.theirs, revision: answer.revision } : null;
    const isNew = !this.#theirs && answer.text !== this.stored;
    if (!this.#theirs) [this.revision, this.stored] = [answer.revision, answer.text];
    if (this.#dirty) delete answer.form;
    if (answer.form) this.#redraw = false;
    this.#keep();
    this.page.answered(answer, edits);
    this.page.status(this.#theirs ? "conflict" : this.#dirty ? "saving" : "saved");
    if (isNew) this.page.saved();
  }

  #keep() {
    const kept = { text: this.text, edits: this.#edits, revision: this.revision, writer: this.#writer, sequence: this.#sequence };
    try {
      if (this.unsaved) sessionStorage.setItem(STORAGE_KEY, JSON.stringify(kept));
      else sessionStorage.removeItem(STORAGE_KEY);
    } catch {
      // Too large for the browser's storage. The page still holds it, and leaving asks first.
    }
  }
}
