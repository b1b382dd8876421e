// The students' own page in a frame. A new one loads out of sight, so that nothing flickers.
import { post } from "../autosave.js";

const frames = document.getElementById("frames");
const link = document.getElementById("full-preview");

export function refreshPreview() {
  if (!frames) return;
  frames.querySelector(".loading")?.remove();
  const frame = Object.assign(document.createElement("iframe"), { className: "loading", title: frames.dataset.title, src: link.href });
  frame.addEventListener("load", () => {
    const page = frame.contentDocument;
    for (const part of page?.querySelectorAll(".site-header, .skip-link, #actions .onward") ?? []) part.hidden = true;
    if (!frame.classList.contains("loading")) return;
    const old = frames.querySelector("iframe:not(.loading)");
    frame.contentWindow.scrollTo(0, old?.contentWindow.scrollY ?? 0);
    old?.remove();
    frame.classList.remove("loading");
  });
  frames.append(frame);
}

document.addEventListener("click", async ({ target }) => {
  const { preview, again } = target.dataset;
  if (again) await post(again);
  if (preview) {
    link.href = preview;
    for (const each of document.querySelectorAll("[data-preview]")) each.setAttribute("aria-pressed", each === target);
  }
  if (preview || again || target.closest("#theme-switch")) refreshPreview();
});
