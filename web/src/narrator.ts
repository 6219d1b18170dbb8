// Speaks the narration once the figure has come to rest, so that playing or dragging does not flood a screen reader.
import { stage } from "./scenes";

const restMilliseconds = 300;
const region = Object.assign(document.createElement("p"), { id: "narrator", className: "unseen", ariaLive: "polite" });
let timer: number | undefined;
let spoken = "";

function speak(): void {
  const narration = stage.querySelector(".narration")?.cloneNode(true) as Element;
  // Live regions are read as plain text, in which a formula would come three times.
  for (const repeat of narration.querySelectorAll(".katex-html, annotation")) repeat.remove();
  if (narration.textContent === spoken) return;
  spoken = narration.textContent ?? "";
  region.textContent = spoken;
}

/** @param resting whether the figure stands still at a moment that the reader chose */
export function narrate(resting: boolean): void {
  clearTimeout(timer);
  // It stays with the stage, because full screen hides the rest of the page from a screen reader.
  if (region.parentElement !== stage.parentElement) {
    region.textContent = "";
    stage.after(region);
  }
  if (resting) timer = window.setTimeout(speak, restMilliseconds);
}
