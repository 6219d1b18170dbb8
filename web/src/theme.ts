// Runs before the first paint. A link's theme comes first, then the reader's choice, then the system's.

const key = "marginalia.theme.v1";
const root = document.documentElement;

/** Storage throws where it is blocked, and the theme must work there too. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

function apply(): void {
  const theme = new URLSearchParams(location.hash.slice(1)).get("theme") ?? withStorage((s) => s.getItem(key));
  if (theme) root.dataset.theme = theme;
}

root.classList.add("scripted");
apply();
addEventListener("hashchange", apply);
document.addEventListener("click", (event) => {
  if (!(event.target as Element).closest?.("[data-theme-switch]")) return;
  const scheme = getComputedStyle(root).colorScheme;
  const theme = scheme === "dark" ? "light" : "dark";
  root.dataset.theme = theme;
  withStorage((s) => s.setItem(key, theme));
});

export {};
