// A clicker sends Page Down and Page Up, which turn the page even from the editor. Other keys leave typing alone.

const TURNS = { PageDown: 1, PageUp: -1, ArrowRight: 1, ArrowLeft: -1 };

/** `turn` gets 1 or -1. A key that a button names in `data-key` presses it. */
export function watchKeys(isActive, turn) {
  const onKey = (event) => {
    const { key, target } = event;
    if (!isActive() || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
    const isTyping = target.closest("textarea, select, [contenteditable=true], input:not([type=checkbox], [type=radio], [type=range])");
    const ownsArrows = isTyping || target.closest("input, [role=separator]");
    if (key in TURNS && (key.startsWith("Page") || !ownsArrows)) {
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) turn(TURNS[key]);
    } else if (!isTyping) {
      [...document.querySelectorAll("[data-key]:not([hidden])")].find((button) => button.dataset.key === key.toLowerCase())?.click();
    }
  };
  addEventListener("keydown", onKey, true);
}
