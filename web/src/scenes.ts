// A page has a slot for each figure, holding a still. The one live stage moves to the slot in view.
import { leftAt } from "./language";

export const stage = document.getElementById("stage") as HTMLElement;
const slots = [...document.querySelectorAll<HTMLElement>("[data-slot]")];
let pictures = 0;
let borrowed: HTMLElement | undefined;

function slotOf(figure: string | null): HTMLElement | undefined {
  return slots.find((slot) => slot.dataset.slot === figure);
}

function visibleHeight(slot: HTMLElement): number {
  const box = slot.getBoundingClientRect();
  return Math.min(box.bottom, innerHeight) - Math.max(box.top, 0);
}

/** The figure that most fills the screen, or else the nearest. */
export function figureInView(): string {
  return slots.reduce((best, slot) => (visibleHeight(slot) > visibleHeight(best) ? slot : best)).dataset.slot ?? "";
}

/** The link that a figure first opens on. */
export function opening(figure: string): string {
  return leftAt(figure) ?? slotOf(figure)?.dataset.opening ?? `figure=${figure}`;
}

/**
 * Scrolls a figure into view, unless it is there already. With beside, and where figures stand beside
 * the prose, it borrows the slot in view, so that the reader keeps their place.
 */
export function reveal(figure: string | null, beside = false): void {
  const inView = slotOf(figureInView());
  borrowed = beside && inView && getComputedStyle(inView).position === "sticky" ? inView : undefined;
  const slot = borrowed ?? slotOf(figure);
  if (figure === stage.dataset.figure) moveStage(figure);
  if (slot && slots.length > 1 && visibleHeight(slot) < Math.min(slot.offsetHeight, innerHeight) - 2) {
    slot.scrollIntoView({
      block: slot.getBoundingClientRect().top > 0 || slot.offsetHeight > innerHeight ? "start" : "nearest",
      behavior: "instant",
    });
  }
}

/** Makes the still under the stage a picture of how the figure stands now. */
export function leavePicture(): void {
  const slot = stage.parentElement as HTMLElement;
  const still = slot.querySelector(":scope > .still");
  if (!still || slot.dataset.slot !== stage.dataset.figure || !stage.querySelector(".panel")) return;
  // The picture must not answer to the live stage's ids, or ECharts' clip paths.
  const markup = stage.innerHTML.replace(/(id="|for="|labelledby="|url\(#)/g, `$1picture${++pictures}-`);
  still.innerHTML = `<div class="${stage.className}">${markup.replace(/chart-host/g, "div")}</div>`;
  for (const chart of still.querySelectorAll("[data-chart]")) {
    const [svg, ...layers] = chart.querySelectorAll("svg");
    svg?.append(...layers.flatMap((layer) => [...layer.childNodes]));
    svg?.setAttribute("viewBox", `0 0 ${svg.getAttribute("width")} ${svg.getAttribute("height")}`);
    chart.className = "chart-still";
    chart.replaceChildren(svg ?? "");
  }
  const fields = stage.querySelectorAll<HTMLInputElement>("input, select, textarea");
  still.querySelectorAll<HTMLInputElement>("input, select, textarea").forEach((field, i) => {
    field.value = fields[i]?.value ?? "";
  });
}

/** Moves the stage to a figure's slot. A figure from another page takes the present one. */
export function moveStage(figure: string): void {
  leavePicture();
  const slot = borrowed ?? slotOf(figure);
  if (slot && slot !== stage.parentElement) slot.append(stage);
}

/** Calls back when the keyboard reaches a slot without the stage, so that the next Tab can go into its figure. */
export function followFocus(show: (figure: string) => void): void {
  for (const slot of slots) {
    slot.addEventListener("focus", () => slot.contains(stage) || show(slot.dataset.slot ?? ""));
  }
}

/** Calls back when scrolling brings another figure into view. */
export function followScroll(show: (figure: string) => void): { skip(): void } {
  let current = figureInView();
  const check = () => {
    if (document.fullscreenElement || document.querySelector("dialog[open]")) return;
    const figure = figureInView();
    if (figure !== current) {
      borrowed = undefined;
      if (figure === stage.dataset.figure) moveStage(figure);
      show(figure);
    }
    current = figure;
  };
  addEventListener("scroll", check, { passive: true });
  addEventListener("resize", check);
  return {
    /** Accepts the present position, after a scroll that was not the reader's. */
    skip() {
      current = figureInView();
    },
  };
}
