// A page has a slot for each figure, holding a still. The one live stage moves to the slot in view.

export const stage = document.getElementById("stage") as HTMLElement;
const slots = [...document.querySelectorAll<HTMLElement>("[data-slot]")];
let pictures = 0;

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
  return slotOf(figure)?.dataset.opening ?? `figure=${figure}`;
}

/** Scrolls a figure into view, unless it is there already. */
export function reveal(figure: string | null): void {
  const slot = slotOf(figure);
  if (slot && slots.length > 1 && visibleHeight(slot) < Math.min(slot.offsetHeight, innerHeight) - 2) {
    slot.scrollIntoView({
      block: slot.getBoundingClientRect().top > 0 || slot.offsetHeight > innerHeight ? "start" : "nearest",
      behavior: "instant",
    });
  }
}

/** Moves the stage, leaving behind a picture of how it stood. A figure from another page takes the present slot. */
export function moveStage(figure: string): void {
  const [from, to] = [stage.parentElement as HTMLElement, slotOf(figure)];
  const still = from.querySelector(":scope > .still");
  if (still && from.dataset.slot === stage.dataset.figure && stage.querySelector(".panel")) {
    // The picture must not answer to the live stage's ids, or ECharts' clip paths.
    const markup = stage.innerHTML
      .replace(/chart-host/g, "chart-picture")
      .replace(/(id="|for="|url\(#)/g, `$1picture${++pictures}-`);
    still.innerHTML = `<div class="stage">${markup}</div>`;
  }
  if (to && to !== from) to.append(stage);
}

/** Calls back when scrolling brings another figure into view. */
export function followScroll(show: (figure: string) => void): { skip(): void } {
  let current = figureInView();
  const check = () => {
    const figure = figureInView();
    if (figure !== current) show(figure);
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
