// The postMessage API of an embedded figure. docs/scripting.md describes it; wasm/player/command.go checks it.
import type { App } from "./host";

const longestMessage = 20_000;
const slideKeys = [" ", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "PageUp", "PageDown"];

export class Remote {
  /** Set once the embedding page has asked to watch. Until then it is told nothing about the figure. */
  private watcher?: { origin: string; keys: boolean };
  private lastReport = "";
  private app?: App;

  /** Messages that come before the figure is live wait for it, and are answered in order. */
  constructor(live: () => Promise<App>) {
    addEventListener("message", async ({ source, origin, data }: MessageEvent) => {
      if (parent === self || source !== parent || data?.marginalia === undefined) return;
      const app = await live();
      this.app = app;
      // A file or a sandbox has no origin to name.
      const replyTo = /^https?:/.test(origin) ? origin : "*";
      if (data.marginalia === 1 && data.type === "watch") {
        this.watcher = { origin: replyTo, keys: data.keys === true };
        this.lastReport = "";
        this.report();
        return;
      }
      const message = app.command(serialised(data));
      if (message) parent.postMessage({ marginalia: 1, type: "error", message }, replyTo);
    });
    if (parent !== self) parent.postMessage({ marginalia: 1, type: "hello" }, "*");
  }

  report(): void {
    const report = this.watcher && this.app?.report();
    if (!report || report === this.lastReport) return;
    this.lastReport = report;
    parent.postMessage(JSON.parse(report), this.watcher?.origin ?? "");
  }

  /** Hands a slide key to the embedding page, if it asked for them. */
  passOn(key: string): boolean {
    if (!this.watcher?.keys || !slideKeys.includes(key)) return false;
    parent.postMessage({ marginalia: 1, type: "key", key }, this.watcher.origin);
    return true;
  }
}

/** JSON would turn NaN into null, which means "not given", so numbers that are not finite go as text. */
function serialised(data: unknown): string {
  try {
    return JSON.stringify(data, (_, value) =>
      typeof value === "number" && !Number.isFinite(value) ? String(value) : value,
    ).slice(0, longestMessage);
  } catch (error) {
    return String(error); // It has a cycle or a BigInt.
  }
}
