// Joins the workbench's parts, and answers the data-* attributes of the board and of the page around it.
import { Autosave, post } from "../autosave.js";
import { sizeBoard } from "./board-size.js";
import { openDialog, watchDialogs } from "./dialogs.js";
import { fold } from "./panes.js";
import { Tabs } from "./tabs.js";
import { Terminal } from "./terminal.js";

const DEBOUNCE_MS = 60;
const byId = (id) => document.getElementById(id);
const readState = () => JSON.parse(byId("wb-state").textContent);
const root = byId("main");
const isPhone = matchMedia("(max-width: 51.99rem)");
const first = readState();
const view = { selection: first.selection, at: "", look: first.look };
let sentView = null;
let pointedAt = null;
let lastPressed = null;
let wantsExplanation = false;

// A change is either the `text` of a `tab`, or the `fields` of an action. A `separate` text is an undo of its own.
const autosave = new Autosave(first.revision, {
  banners: byId("autosave"),
  name: location.pathname + location.search,
  send({ tab, text, separate, fields, recovered }, precondition) {
    sentView = { ...view, tab: tabs.current ?? "" };
    const body = new URLSearchParams({ action: "view", ...sentView, ...fields, ...precondition });
    if (tab) body.set(`text:${tab}`, text);
    if (separate) body.set("separate", "on");
    if (recovered) body.set("everything", "on");
    return post(location.href, body);
  },
  merge(older, newer) {
    if (older.separate || (older.tab && newer.separate)) return null;
    // Every answer shows the latest view, so any change stands for one that only looks.
    const isSuperseded = older.tab ? older.tab === newer.tab : older.readOnly && !older.fields.everything;
    return isSuperseded && newer;
  },
  async saved({ fields = {} }, { text }) {
    document.dispatchEvent(new Event("workbench:before-update"));
    await htmx.swap({ text, target: root, swap: "none", sourceElement: root });
    const state = readState();
    // What was chosen while the answer was on its way is newer than the answer.
    for (const name of ["selection", "at"]) if (view[name] === sentView[name]) view[name] = state[name];
    show(state);
    if (state.refused && fields.line) terminal?.giveBack(fields.line);
    if (fields.action === "board_command") terminal?.rememberAsEchoed(fields.line);
    if (fields.line) terminal?.showOutput();
    else if (state.printed) terminal?.scrollToEnd();
    if (fields.action === "add") tabs.editors.get(state.opened)?.view.focus();
    if (state.changed) document.dispatchEvent(new Event("workbench:changed"));
    document.dispatchEvent(new Event("workbench:updated"));
    if (wantsExplanation && view.selection === state.selection) showExplanation();
  },
  refused: ({ fields }) => fields?.line && terminal?.giveBack(fields.line),
  resolved: () => act({ action: "view", everything: "on" }),
  showStatus: (status) => (root.dataset.status = status),
});
const tabs = new Tabs((tab, text, separate) => autosave.add({ tab, text, separate, keep: true }, DEBOUNCE_MS));
const act = (fields) => autosave.add({ fields, readOnly: fields.action === "view" });
const terminal = byId("wb-terminal") && new Terminal(byId("wb-terminal"), act);

function show(state) {
  const unsavedTabs = autosave.unsaved.flatMap(({ tab }) => tab ?? []);
  tabs.update(state, unsavedTabs);
  root.classList.toggle("wb-stale", state.stale);
  root.classList.toggle("has-notice", Boolean(byId("wb-notice").firstElementChild));
  root.classList.toggle("is-stepping", Boolean(byId("why-stepper")));
  sizeBoard();
  if (!unsavedTabs.length) light((pointedAt = null));
  byId("wb-verdict").textContent = document.querySelector("#why [role=status]")?.textContent ?? "";
  const steps = byId("wb-steps");
  const current = steps?.querySelector("[aria-current]");
  if (current) steps.scrollLeft = current.offsetLeft + current.offsetWidth / 2 - steps.clientWidth / 2;
}

/** The lines of the reason pointed at, or else of the verdict if the editor holds the text that it is about. */
function light(source) {
  const current = !root.classList.contains("wb-stale") && !view.at;
  source ??= current ? document.querySelector("#why [data-resting]") : null;
  tabs.light(JSON.parse(source?.dataset.lines ?? "[]"));
}

/** On a phone the explanation may be screens away from the button that asked for it. */
function showExplanation() {
  wantsExplanation = false;
  fold("why", false);
  const { top } = byId("why").getBoundingClientRect();
  if (isPhone.matches && (top < 0 || top > innerHeight * 0.6)) byId("why").scrollIntoView();
}

/** The cursor starts where the work is. It takes the focus only where no keyboard would spring up over the task. */
function placeCursor() {
  const { layout } = root.dataset;
  const field = layout === "kubectl" ? terminal?.input : layout === "yaml" && tabs.openBlank()?.view;
  const hasKeyboard = !isPhone.matches && !matchMedia("(pointer: coarse)").matches;
  if (field && hasKeyboard && window === window.top && !location.hash) field.focus({ preventScroll: true });
}

function look(changes) {
  Object.assign(view, changes);
  act({ action: "view" });
}

function reveal(lines) {
  const [tab, line] = lines.find(([name]) => tabs.editors.has(name)) ?? [];
  if (!tab) return;
  fold("write", false);
  tabs.open(tab);
  tabs.editors.get(tab).reveal(line);
  tabs.light(lines);
  byId("wb-editors").scrollIntoView({ block: "nearest" });
}

// By the name of a button's data attribute; each handler gets the whole dataset.
const CLICKS = {
  select: ({ select }) => look({ selection: select }),
  at: ({ at }) => look({ at, selection: "" }),
  setLook({ setLook }) {
    document.cookie = `${byId("wb-bar").dataset.lookCookie}=${setLook}; path=/; max-age=31536000; samesite=lax`;
    look({ look: setLook });
  },
  command: ({ command }) => terminal?.run(command, "board_command"),
  line: ({ line }) => terminal?.run(line),
  fix: ({ fix, pod }) => act({ action: "fix", index: fix, pod }),
  pick: ({ pick, pod }) => act({ action: "pick", node: pick, pod }),
  act: ({ act: action, ...fields }) => act({ action, ...fields }),
  action: ({ action, ...values }) => openDialog(`wb-${action}`, values),
  tab: ({ tab }) => tabs.open(tab),
  pane: ({ pane }) => tabs.openPane(pane),
  lines: ({ lines }) => reveal(JSON.parse(lines)),
};

document.addEventListener("click", ({ target }) => {
  const data = target.closest("button:not([aria-disabled=true])")?.dataset ?? {};
  // Until its answer comes, the button still offers what has been done already.
  if (data === lastPressed && !("repeatable" in data) && autosave.unsaved.some(({ fields }) => fields)) return;
  lastPressed = data;
  wantsExplanation = "select" in data && !target.closest("#board");
  CLICKS[Object.keys(CLICKS).find((name) => name in data)]?.(data);
});

for (const type of ["pointerover", "focusin"]) {
  document.addEventListener(type, ({ target }) => {
    const source = target.closest?.("[data-lines]") ?? null;
    if (source !== pointedAt) light((pointedAt = source));
  });
}

// Catch up with what another tab or device has saved meanwhile.
document.addEventListener("visibilitychange", () => !document.hidden && act({ action: "view" }));

watchDialogs(act, (line) => terminal.run(line, "board_command"));
show(first);
const recovered = autosave.recover(({ tab, text }) => first.texts[tab] === text);
for (const { tab, text } of recovered) tabs.editors.get(tab)?.replace(text, true);
root.classList.add("is-ready");
placeCursor();

export const workbench = {
  saved: () => autosave.settled(),
  tab: () => tabs.current,
  text: (tab) => tabs.editors.get(tab).text,
  replaceText: (tab, text) => tabs.editors.get(tab).replace(text),
};
