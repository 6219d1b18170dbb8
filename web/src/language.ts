// The language switch. It takes every figure that the reader changed along to the other page.

const key = "marginalia.switch";

/** The latest link of each figure that the reader has changed. */
const changed = new Map<string, string>(handedOver());
let latest: string | undefined;

export const figureOf = (link: string) => new URLSearchParams(link.replace(/^#/, "")).get("figure");

function handedOver(): [string, string][] {
  try {
    const links = sessionStorage.getItem(key);
    sessionStorage.removeItem(key);
    return JSON.parse(links ?? "[]");
  } catch {
    return [];
  }
}

export function remember(link: string): void {
  changed.set(figureOf(link) ?? "", link);
  latest = `#${link}`;
}

/** Where the reader left a figure, perhaps in the other language. */
export const leftAt = (figure: string) => changed.get(figure);

export function enableSwitch(): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a[data-switch]")) {
    const aim = () => {
      link.search = location.search;
      link.hash = latest ?? location.hash; // The address lags a moment behind the figure.
    };
    for (const type of ["pointerenter", "pointerdown", "focus"]) link.addEventListener(type, aim);
    link.addEventListener("click", () => {
      aim();
      try {
        sessionStorage.setItem(key, JSON.stringify([...changed]));
      } catch {
        // Where storage is blocked, the address still carries the latest figure.
      }
    });
  }
}
