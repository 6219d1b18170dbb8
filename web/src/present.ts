// Full screen, the keys that drive a figure, and the page in print.
import type { App } from "./host";
import { leavePicture, stage } from "./scenes";

export const embedded = document.body.classList.contains("embed");

/** Where a slide's text would be under 10 px. */
const small = matchMedia("(width < 540px), (height < 400px)");

/** As a slide, the stage scales to fit its frame. In a small one it keeps its text size and scrolls instead. */
function chooseLayout(): void {
  document.body.classList.toggle("slide", !small.matches && (embedded || document.fullscreenElement !== null));
}

/** Whether the element with the focus has its own use for a key. */
function claims(element: Element, key: string): boolean {
  if (element.closest("dialog, textarea, select")) return true;
  if (key.startsWith("Page")) return false; // A clicker must work whatever was touched last.
  return element.matches(key === " " ? 'button, a, summary, input:not([type="range"])' : "input, .handle, .lines, .cards");
}

/** @param passOn gets the first say on each key, and returns true if it took it */
export function enablePresenting(app: App, passOn: (key: string) => boolean): void {
  chooseLayout();
  small.addEventListener("change", chooseLayout);
  document.addEventListener("fullscreenchange", chooseLayout);
  document.documentElement.classList.toggle("no-fullscreen", !document.fullscreenEnabled);
  document.addEventListener("click", async ({ target }) => {
    const button = (target as Element).closest?.<HTMLElement>("[data-present]");
    button?.blur(); // Otherwise the space bar would press it again.
    if (button) await (document.fullscreenElement ? document.exitFullscreen() : stage.parentElement?.requestFullscreen());
  });

  // In a lesson the keys scroll the page, as ever, unless the reader is working in the figure.
  document.addEventListener("keydown", (event) => {
    const target = event.target as Element;
    const driving = embedded || document.fullscreenElement || (stage.contains(target) && event.key.startsWith("Arrow"));
    const modified = event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;
    if (!driving || modified || event.defaultPrevented || claims(target, event.key)) return;
    if (passOn(event.key) || app.key(event.key)) event.preventDefault();
  });
}

/** A handout has every fold open but the solutions, and each figure as the reader left it. */
export function preparePrinting(): void {
  let opened: HTMLDetailsElement[] = [];
  addEventListener("beforeprint", () => {
    leavePicture();
    opened = [...document.querySelectorAll<HTMLDetailsElement>("details:not([open], .exercise details)")];
    for (const fold of opened) fold.open = true;
  });
  addEventListener("afterprint", () => {
    for (const fold of opened) fold.open = false;
  });
}
