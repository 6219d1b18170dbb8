// The built site in headless Chromium, and what can be measured of a tab from outside it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { chromium } from "@playwright/test";

const root = resolve(import.meta.dirname, "../..");
const launch = { executablePath: process.env.CHROMIUM || undefined };

export class Site {
  folder = mkdtempSync(join(tmpdir(), "marginalia-bench-"));

  static async serve(use) {
    const server = spawn(join(root, ".cache/bin/serve"), [
      "-addr",
      "127.0.0.1:0",
      "-dir",
      process.env.DIST ?? join(root, "dist"),
    ]);
    const site = new Site();
    try {
      site.address = /http:\S+/.exec((await once(server.stdout, "data"))[0])[0];
      await use(site);
    } finally {
      server.kill();
      rmSync(site.folder, { recursive: true, force: true });
    }
  }

  /** Writes a file in the scratch folder, and gives its path. */
  write(name, content) {
    writeFileSync(join(this.folder, name), content);
    return join(this.folder, name);
  }

  version() {
    return this.withTab({}, (page) => page.context().browser().version());
  }

  /** Runs a browser with a new profile. The lab sees only as many cores as it is given. */
  async withTab({ path, cores = 1 }, use) {
    const context = await chromium.launchPersistentContext(mkdtempSync(join(this.folder, "profile-")), {
      ...launch,
      viewport: { width: 1366, height: 768 },
      serviceWorkers: "block",
    });
    try {
      await context.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }), cores);
      const [page] = context.pages();
      page.setDefaultTimeout(600_000);
      if (path) await page.goto(this.address + path).then(() => page.evaluate(() => marginalia.ready));
      return await use(page);
    } finally {
      await context.close();
    }
  }
}

/** Opens files in the lab, and gives the corpus's sizes and the seconds taken. */
export async function openFiles(page, paths, options = {}) {
  const input = await page.evaluateHandle(() => Object.assign(document.createElement("input"), { type: "file", multiple: true }));
  await input.setInputFiles(paths);
  return input.evaluate(async ({ files }, options) => {
    const began = performance.now();
    const { documents, tokens, vocabulary } = await marginalia.lab.open(files, options);
    return { documents, tokens, words: vocabulary.length, seconds: (performance.now() - began) / 1000 };
  }, options);
}

/** Fits in the lab. `seconds` is the wall time of the whole call. */
export const fit = (page, settings) =>
  page.evaluate(async (settings) => {
    const began = performance.now();
    const { objective, perplexity, topWords } = await marginalia.lab.fit(settings);
    return { seconds: (performance.now() - began) / 1000, objective, perplexity, topics: topWords.length };
  }, settings);

export async function seconds(work) {
  const began = performance.now();
  await work();
  return (performance.now() - began) / 1000;
}

/** The longest task of the page's main thread during some work, in ms. */
export async function longestTask(page, work) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  await work();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const mains = new Set(traceEvents.filter((event) => event.args?.name === "CrRendererMain").map((event) => event.tid));
  return (
    traceEvents.reduce((most, { name, tid, dur }) => (name === "RunTask" && mains.has(tid) && dur > most ? dur : most), 0) / 1000
  );
}

/** The present and the peak resident size of the tab's process, in MB. It needs Linux. */
export async function memory(page) {
  if (process.platform !== "linux") return { now: Number.NaN, peak: Number.NaN };
  const session = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const [busiest] = processInfo.filter(({ type }) => type === "renderer").sort((a, b) => b.cpuTime - a.cpuTime);
  const status = readFileSync(`/proc/${busiest.id}/status`, "utf8");
  const read = (name) => (new RegExp(`${name}:\\s*(\\d+)`).exec(status)[1] * 1024) / 1e6;
  return { now: read("VmRSS"), peak: read("VmHWM") };
}
