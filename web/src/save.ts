// Makes one HTML file that holds a figure or a lesson, with the engine and everything else that it needs.
import { loadBase64, loadText, standalone } from "./assets";

// The page as it came, before anything on it moved.
const pristine = document.documentElement.cloneNode(true) as HTMLElement;

export const hasLesson = pristine.querySelector(".scene") !== null;

/** The style sheet with its fonts inside it. */
export async function loadStyles(): Promise<string> {
  return standalone ? (pristine.querySelector("style")?.textContent ?? "") : loadText("standalone.css");
}

function element(tag: string, text: string, attributes: Record<string, string> = {}): HTMLElement {
  const made = document.createElement(tag);
  made.textContent = text;
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

async function inlineAssets(page: HTMLElement): Promise<void> {
  const [styles, theme, loader, notices] = await Promise.all([
    loadStyles(),
    loadText("theme.js"),
    loadText("page.js"),
    loadText("notices"),
  ]);
  page.querySelector('link[rel="stylesheet"]')?.replaceWith(element("style", styles));
  for (const script of page.querySelectorAll("script")) script.remove();
  page.querySelector("head")?.append(element("script", theme));
  page
    .querySelector("body")
    ?.append(element("script", notices, { type: "text/plain", id: "notices" }), element("script", loader));
}

function keepOnlyStage(page: HTMLElement, title: string): void {
  const slot = element("main", "", { class: "slot", "data-slot": "" });
  slot.append(page.querySelector("#stage") as HTMLElement);
  page.querySelector("main")?.replaceWith(slot);
  page.querySelector("body")?.setAttribute("class", "embed slide");
  page.querySelector("title")?.replaceChildren(title);
  page.querySelector("footer")?.remove();
}

/** Other pages of the site are not in the file, so links to them become plain words. */
function cutLinksOut(page: HTMLElement): void {
  for (const part of page.querySelectorAll(".skip, nav, .site-head > a:not(.brand), footer a")) part.remove();
  for (const link of page.querySelectorAll('a:not([href^="#"], [href^="http"])')) {
    link.removeAttribute("href");
    link.classList.remove("try");
  }
}

export interface Saving {
  link: string;
  corpora: string[];
  /** A figure's title, to save it alone. Without one, the whole lesson is saved. */
  title?: string;
}

export async function singleFile({ link, corpora, title }: Saving): Promise<Blob> {
  const page = pristine.cloneNode(true) as HTMLElement;
  if (!standalone) await inlineAssets(page);
  if (title) keepOnlyStage(page, title);
  cutLinksOut(page);
  for (const old of page.querySelectorAll("[data-packed]")) old.remove();
  const names = ["engine", "charts.js", `labels-${page.lang}.js`, ...corpora];
  const packed = await Promise.all(
    names.map(async (name) => element("script", await loadBase64(name), { type: "text/plain", "data-packed": name })),
  );
  page.querySelector("body > script:last-of-type")?.before(...packed);
  page.removeAttribute("class");
  page.removeAttribute("data-theme");
  page.dataset.link = link;
  return new Blob(["<!doctype html>\n", page.outerHTML], { type: "text/html" });
}
