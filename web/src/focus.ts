// Keeps the keyboard's place when a render removes the element that has the focus.

/** Gives a function to call after each render. */
export function keepFocus(root: HTMLElement, host: { rendering: boolean }): () => void {
  let trail: HTMLElement[] = [];
  let key: string | undefined;
  root.addEventListener("focusin", (event) => {
    trail = event.composedPath().filter((part) => part instanceof HTMLElement);
    key = trail[0]?.closest<HTMLElement>("[data-key]")?.dataset.key;
  });
  root.addEventListener("focusout", () => {
    if (!host.rendering) trail = [];
  });
  return () => {
    if (!trail[0] || trail[0].isConnected) return;
    const [survivors, gone] = [trail.filter((part) => root.contains(part)), trail[0]];
    trail = [];
    // The same field if it was only rebuilt, or else the nearest button or handle.
    const wanted = [...(key ? [`[data-key="${CSS.escape(key)}"] ${gone.localName}`] : []), "button:enabled"];
    const heirs = wanted.flatMap((selector) => survivors.flatMap((part) => [...part.querySelectorAll<HTMLElement>(selector)]));
    heirs.find((heir) => heir.offsetParent)?.focus({ preventScroll: true });
  };
}
