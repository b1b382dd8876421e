// The server cannot know of an answer that never reached it. Opening that question again sends it.
import { leftUnsaved } from "../autosave.js";

for (const link of document.querySelectorAll(".questions a")) {
  if (!leftUnsaved(link.pathname)) continue;
  for (const badge of link.closest("li").querySelectorAll(".badge")) badge.hidden = !("unsaved" in badge.dataset);
  document.getElementById("all-saved")?.remove();
}
