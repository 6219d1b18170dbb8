// A reveal.js plugin. On <iframe data-marginalia-steps="0 1 2 40">, the first number is the step that
// the slide opens on, and each of the others is one click. After the last, the deck moves on.

interface Deck {
  getCurrentSlide(): HTMLElement | undefined;
  getRevealElement(): HTMLElement;
  on(type: string, listener: () => void): void;
  next(): void;
  prev(): void;
}

const selector = "iframe[data-marginalia-steps]";
const stepsOf = (frame: HTMLIFrameElement) =>
  (frame.dataset.marginaliaSteps ?? "")
    .trim()
    .split(/[\s,]+/)
    .map(Number);
const send = (frame: HTMLIFrameElement, message: object) => frame.contentWindow?.postMessage({ marginalia: 1, ...message }, "*");

function init(deck: Deck): void {
  const frames = [...deck.getRevealElement().querySelectorAll<HTMLIFrameElement>(selector)];
  // Clicks are invisible fragments, so going back, the address and the speaker view all work as usual.
  const clicks = new Map(
    frames.map((frame) => {
      const fragments = stepsOf(frame)
        .slice(1)
        .map(() => Object.assign(document.createElement("span"), { className: "fragment" }));
      frame.after(...fragments);
      return [frame, fragments];
    }),
  );
  const onSlide = () => frames.filter((frame) => deck.getCurrentSlide()?.contains(frame));
  const showStep = (frame: HTMLIFrameElement) => {
    const clicked = clicks.get(frame)?.filter((fragment) => fragment.classList.contains("visible")).length ?? 0;
    send(frame, { type: "set", step: stepsOf(frame)[clicked] });
  };
  const join = (frame: HTMLIFrameElement) => {
    send(frame, { type: "watch", keys: true });
    showStep(frame);
  };

  // A figure that was clicked has the focus, and must not keep it once its slide has gone.
  deck.on("slidechanged", () => {
    if (frames.some((frame) => frame === document.activeElement)) focus();
  });
  for (const type of ["ready", "slidechanged"]) deck.on(type, () => onSlide().forEach(join));
  for (const type of ["fragmentshown", "fragmenthidden"]) deck.on(type, () => onSlide().forEach(showStep));
  addEventListener("message", ({ source, data }) => {
    const frame = onSlide().find((candidate) => candidate.contentWindow === source);
    if (frame && data?.type === "hello") join(frame);
    // Once the lecturer has clicked in the figure, the clicker's keys go there.
    if (frame && data?.type === "key") (/Left|Up/.test(data.key) ? deck.prev : deck.next)();
  });
}

Object.assign(globalThis, { MarginaliaReveal: () => ({ id: "marginalia", init }) });

export {};
