// Runs before the first paint. A link's theme comes first, then the reader's choice, then the system's.
import { load, save } from "./storage";

const key = "marginalia.theme.v1";
const root = document.documentElement;

function apply(): void {
  const theme = new URLSearchParams(location.hash.slice(1) || root.dataset.link).get("theme") ?? load(key);
  root.dataset.theme = theme ?? "auto";
}

root.classList.add("scripted");
apply();
addEventListener("hashchange", apply);
document.addEventListener("click", (event) => {
  if (!(event.target as Element).closest?.("[data-theme-switch]")) return;
  const scheme = getComputedStyle(root).colorScheme;
  const theme = scheme === "dark" ? "light" : "dark";
  root.dataset.theme = theme;
  save(key, theme);
});
