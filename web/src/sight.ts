// Whether anyone can see the stage. A figure that is out of sight does not compute.
import { stage } from "./scenes";

export function watchSight(changed: (seen: boolean) => void): void {
  let inView = true;
  const tell = () => changed(inView && !document.hidden);
  new IntersectionObserver((entries) => {
    inView = entries.at(-1)?.isIntersecting ?? true;
    tell();
  }).observe(stage);
  document.addEventListener("visibilitychange", tell);
}

/**
 * Settles when a framed figure should start: when it is seen or wanted. One that is merely below
 * the fold starts at a random moment, so that ten do not start at once; one that is not laid out,
 * as on a distant slide, waits.
 */
export function turnToStart(wanted: Promise<void>): Promise<void> {
  if (parent === self) return Promise.resolve();
  return new Promise((start) => {
    void wanted.then(start);
    watchSight((seen) => seen && innerWidth > 0 && start());
    setTimeout(() => innerWidth > 0 && start(), 2000 + 8000 * Math.random());
  });
}
