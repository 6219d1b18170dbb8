// Text areas keep their text when the reader turns to another tab and back. It can be too long to travel in each sheet.

/** Gives the function to call after each render. It sends the text again, so that the worker holds what shows. */
export function keepAreas(root: HTMLElement, send: (key: string, text: string) => void): () => void {
  const texts = new Map<string, string>();
  root.addEventListener("input", ({ target }) => target instanceof HTMLTextAreaElement && texts.set(target.name, target.value));
  return () => {
    for (const area of root.querySelectorAll("textarea")) {
      if (area.value || !texts.get(area.name)) continue;
      area.value = texts.get(area.name) ?? "";
      send(area.name, area.value);
    }
  };
}
