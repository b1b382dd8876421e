// Joins the workbench's parts, and answers the data-* attributes of the board and of the page around it.
import { holdClicks } from "../after-save.js";
import { openDialog, watchDialogs } from "./dialogs.js";
import { splitter } from "./splitter.js";
import { Sync } from "./sync.js";
import { Tabs } from "./tabs.js";
import { Terminal } from "./terminal.js";

const byId = (id) => document.getElementById(id);
const readState = () => JSON.parse(byId("wb-state").textContent);
const root = byId("main");
const first = readState();
const view = { selection: first.selection, at: "", look: first.look };
let pointedAt = null;

const tabs = new Tabs((tab, text) => sync.edit(tab, text));
const sync = new Sync(first.revision, {
  view: () => ({ ...view, tab: tabs.current ?? "" }),
  status: (name) => (root.dataset.status = name),
  updated(request) {
    const state = readState();
    // What was chosen while the answer was on its way is newer than the answer.
    for (const name of ["selection", "at"]) if (view[name] === request.view[name]) view[name] = state[name];
    show(state);
    byId("wb-refusal").hidden = true;
    if (state.refused && request.fields.line) terminal?.giveBack(request.fields.line);
    if (state.printed) terminal?.scrollToEnd();
    if (request.fields.action === "add") tabs.editors.get(state.opened)?.view.focus();
    document.dispatchEvent(new Event("workbench:updated"));
  },
  refused(request, message) {
    const banner = byId("wb-refusal");
    banner.textContent = message || banner.dataset.unknown;
    banner.hidden = false;
    if (request.fields.line) terminal?.giveBack(request.fields.line);
  },
});
const act = (fields) => sync.act(fields);
const terminal = byId("wb-terminal") && new Terminal(byId("wb-terminal"), act);

function show(state) {
  tabs.update(state, sync.unsaved);
  root.classList.toggle("wb-stale", state.stale);
  if (!Object.keys(sync.unsaved).length) light((pointedAt = null));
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

function look(changes) {
  Object.assign(view, changes);
  act({ action: "view" });
}

function reveal(lines) {
  const [tab, line] = lines.find(([name]) => tabs.editors.has(name)) ?? [];
  if (!tab) return;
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
  command: ({ command }) => terminal?.run(command),
  fix: ({ fix, pod }) => act({ action: "fix", index: fix, pod }),
  pick: ({ pick, pod }) => act({ action: "pick", node: pick, pod }),
  act: ({ act: action, ...fields }) => act({ action, ...fields }),
  action: ({ action, ...values }) => openDialog(`wb-${action}`, values),
  tab: ({ tab }) => tabs.open(tab),
  pane: ({ pane }) => tabs.openPane(pane),
  lines: ({ lines }) => reveal(JSON.parse(lines)),
  resolve: ({ resolve }) => sync.resolve(resolve === "mine"),
};

document.addEventListener("click", ({ target }) => {
  const data = target.closest("button:not([aria-disabled=true])")?.dataset ?? {};
  CLICKS[Object.keys(CLICKS).find((name) => name in data)]?.(data);
});

holdClicks(() => root.dataset.status !== "saved", () => sync.settled());

for (const type of ["pointerover", "focusin"]) {
  document.addEventListener(type, ({ target }) => {
    const source = target.closest?.("[data-lines]") ?? null;
    if (source !== pointedAt) light((pointedAt = source));
  });
}

// Catch up with what another tab or device has saved meanwhile.
document.addEventListener("visibilitychange", () => !document.hidden && act({ action: "view" }));

watchDialogs(act, (line) => terminal.run(line));
document.querySelectorAll("[data-splitter]").forEach(splitter);
show(first);
for (const [tab, text] of sync.recover(first.texts)) tabs.editors.get(tab)?.replace(text);

export const workbench = {
  saved: () => sync.settled(),
  tab: () => tabs.current,
  text: (tab) => tabs.editors.get(tab).text,
  replaceText: (tab, text) => tabs.editors.get(tab).replace(text),
};
