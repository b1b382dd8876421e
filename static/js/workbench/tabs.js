// The editor's tabs, and the panes that other apps put beside them.
import { Editor } from "./editor.js";

const STORAGE_KEY = `workbench-tab:${location.pathname}`;
const parent = document.getElementById("wb-editors");
const all = (selector) => document.querySelectorAll(selector);

export class Tabs {
  editors = new Map();
  current = sessionStorage.getItem(STORAGE_KEY);
  #pane = null;

  constructor(edited) {
    this.edited = edited;
  }

  /** Follows the server's state, but for tabs whose newest text it has not seen. */
  update({ tabs, texts, opened }, unsavedTabs) {
    for (const tab of tabs) {
      const { name } = tab;
      if (!this.editors.has(name)) {
        this.editors.set(name, new Editor(parent, tab, texts[name] ?? "", (...edit) => this.edited(name, ...edit)));
      }
      if (unsavedTabs.includes(name)) continue;
      const editor = this.editors.get(name);
      if (name in texts) editor.replace(texts[name], true);
      editor.mark(tab.problems);
    }
    for (const [name, editor] of this.editors) {
      if (tabs.some((tab) => tab.name === name)) continue;
      editor.destroy();
      this.editors.delete(name);
    }
    if (opened) parent.closest("main").classList.add("has-opened-file");
    if (opened) this.open(opened);
    else if (this.editors.has(this.current)) this.#show();
    else this.open(tabs[0]?.name);
  }

  open(name) {
    [this.current, this.#pane] = [name, null];
    sessionStorage.setItem(STORAGE_KEY, name);
    this.#show();
  }

  /** Opens the tab with a blank to fill or an error to fix, if there is one, and returns its editor. */
  openBlank() {
    const name = [this.current, ...this.editors.keys()].find((each) => this.editors.get(each)?.hasBlank);
    if (!name) return null;
    this.open(name);
    this.editors.get(name).selectBlank();
    return this.editors.get(name);
  }

  openPane(id) {
    this.#pane = id;
    this.#show();
  }

  /** `lines` are triples of tab, first line and last line. */
  light(lines) {
    for (const [name, editor] of this.editors) {
      editor.light(lines.filter(([tab]) => tab === name).map(([, first, last]) => [first, last]));
    }
  }

  #show() {
    const tab = this.#pane ? null : this.current;
    for (const [name, editor] of this.editors) editor.frame.toggleAttribute("inert", name !== tab);
    for (const button of all("[data-tab]")) button.setAttribute("aria-current", button.dataset.tab === tab);
    for (const part of all("[data-of-tab]")) part.hidden = part.dataset.ofTab !== tab;
    for (const button of all("[data-pane]")) {
      button.setAttribute("aria-current", button.dataset.pane === this.#pane);
      document.getElementById(button.dataset.pane).hidden = button.dataset.pane !== this.#pane;
    }
  }
}
