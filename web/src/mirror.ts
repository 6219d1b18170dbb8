// Keeps the stage's state in the address.
import { remember } from "./language";

// Browsers limit how often the address may be replaced.
const interval = 350;

let tooSoon = false;
let unwritten: string | undefined;

export function mirror(link: string): void {
  remember(link);
  unwritten = tooSoon ? link : undefined;
  if (tooSoon) return;
  history.replaceState(null, "", new URL(`#${link}`, location.href));
  tooSoon = true;
  setTimeout(() => {
    tooSoon = false;
    if (unwritten) mirror(unwritten);
  }, interval);
}

/** The reader has gone to another address, which a late write must not replace. */
export function forgetMirror(): void {
  unwritten = undefined;
}
