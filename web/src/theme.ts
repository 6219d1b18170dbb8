// Runs before the first paint. A link's theme comes first, then the reader's choice, then the system's.
import { canFetch, fetchAhead } from "./fetching";
import { watchScrollers } from "./scrollers";
import { load, save } from "./storage";

const key = "marginalia.theme.v1";
const root = document.documentElement;

const linked = (name: string) => new URLSearchParams(location.hash.slice(1) || root.dataset.link).get(name);

function apply(): void {
  root.dataset.theme = linked("theme") ?? load(key) ?? "auto";
}

// An embed has no language of its own. It takes its link's, and starts again if that changes.
const languages = root.dataset.languages?.trim().split(" ");
if (languages) {
  const language = () => languages.find((lang) => lang === linked("lang")) ?? languages[0] ?? "";
  root.lang = language();
  addEventListener("hashchange", () => language() !== root.lang && location.reload());
}

// The page's own script waits for the layout, and the network need not. A framed page waits to be seen.
const binary = document.currentScript?.dataset.binary;
if (binary && canFetch && globalThis.WebAssembly && parent === self) fetchAhead(binary);

root.classList.add("scripted");
apply();
addEventListener("hashchange", apply);
// This is the only script that articles load.
addEventListener("load", watchScrollers);
document.addEventListener("click", (event) => {
  if (!(event.target as Element).closest?.("[data-theme-switch]")) return;
  const scheme = getComputedStyle(root).colorScheme;
  const theme = scheme === "dark" ? "light" : "dark";
  root.dataset.theme = theme;
  save(key, theme);
});
