// Passes the reader's clicks on exercise cards to Go, and shows what it answers: see wasm/ui/exercises.go.
import type { Engine, Listener } from "./engine";
import { fill } from "./labels";
import { load, save } from "./storage";

const progressKey = "marginalia.progress";

function card(id: string): HTMLElement {
  return document.querySelector(`[data-exercise="${id}"]`) as HTMLElement;
}

export class Exercises {
  constructor(
    private engine: Engine,
    readonly bringIntoView: (link: string) => void,
  ) {}

  start(app: Listener): void {
    const set = new URLSearchParams(location.search).get("set");
    if (set !== null) app.exercise("set", "", set);
    app.exercise("tally", "", "");
    for (const element of document.querySelectorAll<HTMLElement>("[data-exercise]")) {
      const id = element.dataset.exercise as string;
      app.exercise("open", id, "");
      element.addEventListener("click", (event) => {
        const button = (event.target as Element).closest<HTMLButtonElement>("[data-do]");
        if (button) app.exercise(button.dataset.do as string, id, button.value ?? "");
      });
      element.addEventListener("submit", (event) => {
        event.preventDefault();
        app.exercise("answer", id, element.querySelector("input")?.value ?? "");
      });
    }
  }

  /** Counts one solved exercise on the course map. */
  tally(id: string): void {
    for (const count of document.querySelectorAll<HTMLElement>("[data-progress]")) {
      if (!id.startsWith(`${count.dataset.progress}/`)) continue;
      count.dataset.solved = String(Number(count.dataset.solved ?? 0) + 1);
      count.textContent = fill(count.dataset.label, count.dataset.solved);
    }
  }

  load(): string {
    return load(progressKey) ?? "";
  }

  save(progress: string): void {
    save(progressKey, progress);
  }

  pose(id: string, seed: number): void {
    this.engine.pose(id, seed);
  }

  /** The page comes with the numbers of seed 1, which the reader may have begun to answer. */
  replace(id: string, markup: string, seed: number): void {
    const element = card(id);
    if ((element.dataset.seed ?? "1") !== String(seed)) {
      const focused = element.contains(document.activeElement);
      element.innerHTML = markup;
      if (focused) element.querySelector("button")?.focus();
    }
    element.dataset.seed = String(seed);
  }

  mark(id: string, verdict: string, feedback: string, solved: boolean): void {
    const element = card(id);
    element.dataset.verdict = verdict;
    element.toggleAttribute("data-solved", solved);
    (element.querySelector(".verdict") as HTMLElement).innerHTML = feedback;
    if (["right", "mistaken", "reached"].includes(verdict)) (element.querySelector("details") as HTMLDetailsElement).open = true;
  }
}
