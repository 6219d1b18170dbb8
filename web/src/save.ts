// Makes one HTML file that holds a figure or a lesson, with the engine and everything else that it needs.
import { loadBase64, loadText, standalone } from "./assets";
import { loadStyles } from "./fonts";

// The page as it came, before anything on it moved.
const pristine = document.documentElement.cloneNode(true) as HTMLElement;

export const hasLesson = pristine.querySelector(".scene") !== null;

function element(tag: string, text: string, attributes: Record<string, string> = {}): HTMLElement {
  const made = document.createElement(tag);
  made.textContent = text;
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

async function inlineAssets(page: HTMLElement, script: string, korean: boolean): Promise<void> {
  const [styles, theme, loader, notices] = await Promise.all([
    loadStyles(korean),
    loadText("theme.js"),
    loadText(script),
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
  slot.append(element("h1", title, { class: "unseen" }), page.querySelector("#stage") as HTMLElement);
  page.querySelector("main")?.replaceWith(slot);
  page.querySelector("body")?.setAttribute("class", "embed slide");
  page.querySelector("title")?.replaceChildren(title);
  for (const part of page.querySelectorAll(".site-head, footer")) part.remove();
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
  /** What the file opens on. */
  link: string;
  /** The page's own script, and the packed files that it loads. */
  loader: string;
  packed: string[];
  /** Further contents, in base64. */
  extra?: Record<string, string>;
  /** A figure's title, to save it without its lesson. */
  title?: string;
  /** The language of its labels, if that is not the page's. */
  lang?: string;
}

export async function singleFile({ link, loader, packed, extra, title, lang = pristine.lang }: Saving): Promise<Blob> {
  const page = pristine.cloneNode(true) as HTMLElement;
  if (!standalone) await inlineAssets(page, loader, lang === "ko" || packed.includes("news"));
  if (title) keepOnlyStage(page, title);
  cutLinksOut(page);
  for (const old of page.querySelectorAll("[data-packed]")) old.remove();
  const contents = [
    ...(await Promise.all(packed.map(async (name) => [name, await loadBase64(name)] as const))),
    ...Object.entries(extra ?? {}),
  ];
  page
    .querySelector("body > script:last-of-type")
    ?.before(...contents.map(([name, text]) => element("script", text, { type: "text/plain", "data-packed": name })));
  page.removeAttribute("class");
  page.removeAttribute("data-theme");
  page.removeAttribute("data-languages");
  page.lang = lang;
  page.dataset.link = link;
  return new Blob(["<!doctype html>\n", page.outerHTML], { type: "text/html" });
}

export function download(name: string, content: Blob): void {
  const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(content) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
