// Presenting is the same page in other styles, so everything on it still works. The bar presses the page's own buttons.
import { watchKeys } from "./clicker.js";
import { fitAll } from "./fit.js";

const RULE = /^\s*(nodeSelector|nodeName|affinity|tolerations|topologySpreadConstraints|priorityClassName):/;
const page = document.documentElement;
const main = document.getElementById("main");
const find = (selector) => document.querySelector(selector);
const isPresenting = () => page.classList.contains("is-presenting");
const foldOf = (pane) => find(`[data-fold="${pane}"]`);
const isInLesson = Boolean(find("#navigation"));

function present(isOn) {
  page.classList.toggle("is-presenting", isOn);
  sessionStorage.setItem("presenting", isOn);
  refresh();
  if (isOn) requestAnimationFrame(showRules);
}

/** Few lines fit, so the editor starts at the first scheduling rule, where there is one. */
async function showRules() {
  if (!find("#wb-editors")) return;
  const { workbench } = await import("../workbench/main.js");
  if (!workbench.tab()) return;
  const lines = workbench.text(workbench.tab()).split("\n");
  const first = lines.findIndex((line) => RULE.test(line));
  const scroller = find("#wb-editors > :not([inert]) .cm-scroller");
  const lineHeight = parseFloat(getComputedStyle(scroller).lineHeight);
  if (first > 0 && lines.length * lineHeight > scroller.clientHeight) scroller.scrollTop = first * lineHeight;
}

/** A figure's story is folded until it is wanted, since the presenter tells it. */
function toggle(pane) {
  if (foldOf(pane)) foldOf(pane).click();
  else main.classList.toggle("shows-story");
}

function hasPane(pane) {
  if (pane === "side") return Boolean(find(".has-side, .has-figure"));
  if (pane === "why" && find(".asks-predict")) return false;
  return Boolean(foldOf(pane)) && !(find(".is-story") && pane !== "why");
}

function refresh() {
  for (const button of document.querySelectorAll("#present-bar [data-toggle]")) {
    const pane = button.dataset.toggle;
    button.hidden = !hasPane(pane);
    button.setAttribute("aria-pressed", main.classList.contains("shows-story") || (Boolean(foldOf(pane)) && !main.classList.contains(`folds-${pane}`)));
  }
  const bar = find("#present-bar");
  if (!bar) return;
  bar.querySelector("[data-cycle]").hidden = !find("#why-tab-CYCLE");
  bar.querySelector("[data-cycle]").setAttribute("aria-pressed", Boolean(find("#why-stepper")));
  bar.querySelector("[data-save-board]").hidden = !find(".floor");
  bar.querySelector("#ask-room button").hidden = !find(".floor, #task .options");
  fitAll();
}

const neighbour = (current, direction) =>
  find(current)?.closest("li")[direction > 0 ? "nextElementSibling" : "previousElementSibling"]?.querySelector("a, button");
const cycleSwitch = () => find(find("#why-stepper") ? "#why-tabs button" : "#why-tab-CYCLE");

/** The innermost sequence that can still move does so: the cycle or a figure's play, then the steps, then the screens. */
function nextButton(direction) {
  const isForward = direction > 0;
  if (find("#why-stepper")) {
    const stage = find(isForward ? "#why-next[data-select]" : "#why-previous[data-select]");
    if (stage || !isForward || !isInLesson) return stage ?? cycleSwitch();
  }
  const play = find(`#figure [data-step="${direction}"][aria-disabled="false"]`);
  const step = neighbour("#wb-steps [aria-current]", direction);
  if (!isInLesson) return play ?? step ?? (isForward ? cycleSwitch() : null);
  const isLookingBack = Boolean(find("#wb-steps .wb-later"));
  return play ?? (isLookingBack ? step : null) ?? neighbour("#navigation [aria-current]", direction) ?? (isForward ? find("a.onward") : null);
}

/** A story that is longer than the screen is scrolled through first. */
function scrollStory(direction) {
  const story = find(".paper:not(.has-figure) .panel-body");
  const before = story?.scrollTop;
  story?.scrollBy(0, direction * story.clientHeight * 0.85);
  return story?.scrollTop !== before;
}

function turn(direction) {
  if (!scrollStory(direction)) nextButton(direction)?.click();
}

document.addEventListener("click", async ({ target }) => {
  const data = target.closest("button")?.dataset ?? {};
  if ("present" in data) present(!isPresenting());
  if ("toggle" in data) toggle(data.toggle);
  if ("cycle" in data) cycleSwitch()?.click();
  if ("turn" in data) turn(Number(data.turn));
  if ("saveBoard" in data) (await import("./picture.js")).saveBoard(find(".floor"));
  if (isPresenting() && ("fold" in data || "toggle" in data)) refresh();
});

// A question about the board is about what it shows now.
find("#ask-room")?.addEventListener("formdata", ({ formData }) => {
  const state = JSON.parse(find("#wb-state")?.textContent ?? "{}");
  for (const name of ["selection", "at", "look"]) formData.set(name, state[name] ?? "");
  if (find("#figure")) formData.set("position", new URLSearchParams(new FormData(find("#figure"))));
});

addEventListener("keydown", ({ key, target }) => {
  const isTaken = target.closest("textarea, .cm-editor") || find("dialog[open]");
  if (key === "Escape" && isPresenting() && !isTaken) present(false);
});

// This comes before the pods are measured for their glide.
addEventListener("workbench:updated", () => isPresenting() && refresh(), true);
if (find("#board")) new ResizeObserver(() => isPresenting() && requestAnimationFrame(fitAll)).observe(find("#board"), { box: "border-box" });
watchKeys(isPresenting, turn);
if (find("#present-bar") && isPresenting()) present(true);
else page.classList.remove("is-presenting");
