/** Puts each piece of HTML in the element of that id. The board hears of it, so that its pods can glide. */
export function showParts(parts = {}) {
  document.dispatchEvent(new Event("workbench:before-update"));
  for (const [id, html] of Object.entries(parts)) document.getElementById(id).innerHTML = html;
  document.dispatchEvent(new Event("workbench:updated"));
}
