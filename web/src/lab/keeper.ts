// Keeps the project's entries in IndexedDB, so that a reload or a dead worker loses nothing.
import { createStore, del, entries, set } from "idb-keyval";

interface Kept {
  savedAt: number;
  entries: Record<string, Blob>;
}

const mostKept = 5;

export class Keeper {
  entries: Record<string, Blob> = {};
  private key = "";
  private store?: ReturnType<typeof createStore>;
  private failure?: Error;

  /** @param scope separates a saved page's work from the lab's own */
  constructor(private scope: string) {}

  /** Takes up this tab's work, or else the latest. Each tab then writes its own copy. */
  async load(): Promise<void> {
    try {
      const tab = sessionStorage.getItem("marginalia.tab") ?? String(Math.random());
      sessionStorage.setItem("marginalia.tab", tab);
      this.key = `${this.scope} ${tab}`;
      this.store = createStore("marginalia-lab", "projects");
      const all = (await entries<string, Kept>(this.store)).filter(([key]) => key.startsWith(`${this.scope} `));
      all.sort(([, a], [, b]) => b.savedAt - a.savedAt);
      this.entries = (all.find(([key]) => key === this.key) ?? all[0])?.[1].entries ?? {};
      for (const [key] of all.slice(mostKept)) if (key !== this.key) await del(key, this.store);
    } catch (error) {
      this.failure = error as Error;
    }
  }

  /** Rejects, once, if the browser will not keep it. */
  async keep(changed: Record<string, Blob>): Promise<void> {
    this.entries = { ...this.entries, ...changed };
    const failure = this.failure;
    if (failure) [this.failure, this.store] = [undefined, undefined];
    if (failure) throw failure;
    if (this.store) await set(this.key, { savedAt: Date.now(), entries: this.entries } satisfies Kept, this.store);
  }
}
