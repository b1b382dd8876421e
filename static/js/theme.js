// Runs before the first paint, so that a page never flashes in the other theme.
(() => {
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => (root.dataset.theme ?? (system.matches ? "dark" : "light")) === "dark";
  const chosen = document.cookie.match(/\bkschool_theme=(dark|light)/);
  if (chosen) root.dataset.theme = chosen[1];

  addEventListener("DOMContentLoaded", () => {
    const button = document.getElementById("theme-switch");
    const show = () => button.setAttribute("aria-pressed", isDark());
    button.hidden = false;
    show();
    system.addEventListener("change", show);
    button.addEventListener("click", () => {
      root.dataset.theme = isDark() ? "light" : "dark";
      document.cookie = `kschool_theme=${root.dataset.theme}; path=/; max-age=31536000; samesite=lax`;
      show();
    });
    for (const link of document.querySelectorAll(".site-nav a")) {
      if (location.pathname.startsWith(link.pathname)) link.setAttribute("aria-current", "page");
    }
  });
})();
