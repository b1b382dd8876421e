// The terminal's input line: history, Tab completion and pasted text. The server renders the scrollback.
import { complete } from "./completion.js";
import { fold, offer } from "./panes.js";

const MOST_CANDIDATES = 60;

function commonPrefix(words) {
  let prefix = words[0];
  for (const word of words) while (!word.startsWith(prefix)) prefix = prefix.slice(0, -1);
  return prefix;
}

export class Terminal {
  #history = [...document.querySelectorAll("#wb-scrollback kbd")].map((line) => line.textContent);
  #position = this.#history.length;
  #typed = "";

  constructor(root, act) {
    this.act = act;
    this.screen = root.querySelector(".wb-screen");
    this.input = root.querySelector("textarea");
    this.candidates = root.querySelector("#wb-candidates");
    this.input.addEventListener("keydown", (event) => this.#key(event));
    this.input.addEventListener("input", () => this.#type(this.input.value, false));
    this.input.addEventListener("focus", () => this.#unfold());
    this.screen.addEventListener("click", (event) => {
      if (getSelection().isCollapsed && !event.target.closest("button, a")) this.input.focus({ preventScroll: true });
    });
    if (this.#history.length) offer("terminal");
    this.scrollToEnd();
  }

  /** The action `board_command` runs the line without the learner's aliases, variables and namespace. */
  run(line, action = "command") {
    if (line !== this.#history.at(-1)) this.#history.push(line);
    this.#position = this.#history.length;
    this.act(line.trim() === "clear" ? { action: "clear" } : { action, line });
  }

  /** The server may add a namespace to a command of the board, and the history must have it too. */
  rememberAsEchoed(line) {
    const echoed = [...this.screen.querySelectorAll("kbd")].at(-1)?.textContent;
    const place = this.#history.lastIndexOf(line);
    if (place >= 0 && echoed?.startsWith(line)) this.#history[place] = echoed;
  }

  /** Puts back a line that could not be run. */
  giveBack(line) {
    if (!this.input.value) this.#type(line);
  }

  /** Shows what a command has printed. An error is shown even to someone who had folded the terminal. */
  showOutput() {
    if (this.screen.querySelector(".wb-failed:last-child")) fold("terminal", false);
    else offer("terminal");
    this.scrollToEnd();
  }

  #unfold() {
    fold("terminal", false);
    this.scrollToEnd();
  }

  scrollToEnd() {
    this.screen.scrollTo(0, this.screen.scrollHeight);
  }

  #type(text, replace = true) {
    if (replace) this.input.value = text;
    this.input.rows = Math.min(text.split("\n").length, 12);
    this.candidates.textContent = "";
    this.scrollToEnd();
  }

  #key(event) {
    const { value, selectionStart, selectionEnd } = this.input;
    if (event.isComposing || event.keyCode === 229 || event.shiftKey || event.altKey || event.metaKey) return;
    const key = (event.ctrlKey ? "Control+" : "") + event.key;
    if (key === "Enter") {
      if (value.trim()) this.run(value);
      this.#type("");
    } else if (key === "Tab" && value.trim()) this.#complete();
    else if (key === "ArrowUp" && !value.slice(0, selectionStart).includes("\n")) this.#recall(-1);
    else if (key === "ArrowDown" && !value.slice(selectionEnd).includes("\n")) this.#recall(1);
    else if (key === "Escape" || (key === "Control+c" && selectionStart === selectionEnd)) this.#type("");
    else if (key === "Control+l") this.act({ action: "clear" });
    else return;
    event.preventDefault();
  }

  #recall(direction) {
    if (this.#position === this.#history.length) this.#typed = this.input.value;
    this.#position = Math.min(Math.max(this.#position + direction, 0), this.#history.length);
    this.#type(this.#history[this.#position] ?? this.#typed);
  }

  async #complete() {
    const { value, selectionStart } = this.input;
    const before = value.slice(0, selectionStart);
    const words = (await complete({ before: before.split("\n").at(-1) })).map((option) => option.text);
    if (!words.length || this.input.value !== value) return;
    const [typed] = before.match(/\S*$/);
    const word = words.length === 1 && !/[=/:]$/.test(words[0]) ? `${words[0]} ` : commonPrefix(words);
    if (word.length > typed.length) this.input.setRangeText(word, selectionStart - typed.length, selectionStart, "end");
    const more = words.length > MOST_CANDIDATES ? "  …" : "";
    this.candidates.textContent = words.length > 1 ? words.slice(0, MOST_CANDIDATES).join("  ") + more : "";
    this.scrollToEnd();
  }
}
