// Keeps the project's entries in IndexedDB, so that a reload or a dead worker loses nothing.
import { createStore, del, entries, set } from "idb-keyval";

interface Kept {
  savedAt: number;
  entries: Record<string, Blob | ArrayBuffer>;
}

const mostKept = 5;

export class Keeper {
  entries: Record<string, Blob> = {};
  private key = "";
  private store?: ReturnType<typeof createStore>;
  private failure?: Error;
  private refusesBlobs = false;
  private writing: Promise<unknown> = Promise.resolve();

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
      const kept = (all.find(([key]) => key === this.key) ?? all[0])?.[1].entries ?? {};
      for (const [name, content] of Object.entries(kept)) this.entries[name] = new Blob([content]);
      for (const [key] of all.slice(mostKept)) if (key !== this.key) await del(key, this.store);
    } catch (error) {
      this.failure = error as Error;
    }
  }

  /** Rejects if the browser will not keep it. */
  async keep(changed: Record<string, Blob>): Promise<void> {
    this.entries = { ...this.entries, ...changed };
    const failure = this.failure;
    if (failure) [this.failure, this.store] = [undefined, undefined];
    if (failure) throw failure;
    // In turn, so that a slow write cannot land on a newer one.
    const written = this.writing.then(() => this.write());
    this.writing = written.catch(() => {});
    await written;
  }

  /** WebKit's private windows store bytes but no Blobs, and give null as the reason. */
  private async write(): Promise<void> {
    if (!this.store) return;
    const kept: Kept = { savedAt: Date.now(), entries: { ...this.entries } };
    if (this.refusesBlobs) for (const [name, blob] of Object.entries(this.entries)) kept.entries[name] = await blob.arrayBuffer();
    try {
      await set(this.key, kept, this.store);
    } catch (error) {
      if (this.refusesBlobs || (error as Error | null)?.name === "QuotaExceededError")
        throw error ?? new DOMException("", "UnknownError");
      this.refusesBlobs = true;
      await this.write();
    }
  }
}
