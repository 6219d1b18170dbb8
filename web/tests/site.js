// What the browser tests share: a server, and a page that fails its test on any error or outside request.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";

export const dist = process.env.DIST ?? resolve(import.meta.dirname, "../../dist");
export const fromFile = `${pathToFileURL(dist)}/`;

const read = (name) => readFileSync(resolve(dist, "en", name), "utf8");

/** Each lesson's page, with the figures on it. */
export const lessons = readdirSync(resolve(dist, "en"))
  .map((name) => ({ page: `en/${name}`, figures: [...read(name).matchAll(/data-slot="([^"]+)"/g)].map((match) => match[1]) }))
  .filter(({ page }) => read(basename(page)).includes('class="scene"'));

export const release = resolve(import.meta.dirname, "../../release");

/** Runs the release binary, on a folder or else on the site inside it. */
export async function serve(folder, use, path = "", binary = resolve(release, "marginalia")) {
  const server = spawn(binary, ["-addr", "127.0.0.1:0", ...(folder ? ["-dir", folder] : [])], { cwd: tmpdir() });
  const [line] = await once(server.stdout, "data");
  const stop = () => server.kill();
  await use(/http:\S+/.exec(line)[0] + path, stop).finally(stop);
}

const scratches = [];
process.on("exit", () => {
  for (const folder of scratches) rmSync(folder, { recursive: true, force: true });
});

/** A new folder outside the checkout, removed when the tests end. */
export function scratch() {
  scratches.push(mkdtempSync(resolve(tmpdir(), "marginalia-")));
  return scratches.at(-1);
}

/** Opens a page of the test's own, in a folder or on a server, that holds some frames. */
export async function host(page, root, body) {
  const address = `${root}host.html`;
  const markup = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><body style="margin: 0">${body}`;
  if (root.startsWith("file:")) writeFileSync(new URL(address), markup);
  else await page.route(address, (route) => route.fulfill({ contentType: "text/html", body: markup }));
  await page.goto(address);
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright requires the pattern.
  site: [({}, use) => serve(dist, use), { scope: "worker" }],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright requires the pattern.
  subPath: ({}, use) => serve(dirname(dist), use, `${basename(dist)}/`),
  baseURL: ({ site }, use) => use(site),
  faults: [
    async ({ page, context }, use) => {
      const faults = [];
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      context.on("request", (request) => {
        const url = new URL(request.url());
        const own = ["blob:", "data:", "file:"].includes(url.protocol) || url.origin === new URL(page.url()).origin;
        if (!own && !request.isNavigationRequest()) faults.push(`request to ${url}`);
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };

export const stageOf = (page) => page.locator("[data-figure]");

export async function open(page, address) {
  await page.goto(address);
  await page.evaluate(() => marginalia.ready);
  return stageOf(page);
}

export const run = (page, ...args) => page.evaluate((given) => marginalia.run(...given), args);

export async function expectAt(stage, step, state = "ready") {
  await expect(stage).toHaveAttribute("data-step", String(step));
  await expect(stage).toHaveAttribute("data-state", state);
}

/** Presses a button, and gives the path of the file that it saves. */
export async function saveBy(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: button }).click()]);
  const path = resolve(scratch(), download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

export async function drag(page, handle, right, down) {
  const box = await handle.boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + right, y + down, { steps: 6 });
  await page.mouse.up();
}

export const scrollsSideways = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth > document.documentElement.clientWidth);

export const unfold = (page) =>
  page.evaluate(() => {
    for (const fold of document.querySelectorAll("details")) fold.open = true;
  });

/** Opens the lab on a small dated corpus, with a fit, and gives its tabs. */
export async function openFittedLab(page, lang) {
  await open(page, `${lang}/lab.html`);
  await page.evaluate(async () => {
    const themes = ["river boat fish water", "loan cash bank rate", "vote law court state", "wheat farm rain soil"];
    const rows = Array.from({ length: 24 }, (_, d) => `${2000 + (d % 6)},${`${themes[d % 4]} `.repeat(3)}${themes[d % 3]}`);
    await marginalia.lab.open([new File([`year,text\n${rows.join("\n")}`], "notes.csv")], { minCount: 1 });
    await marginalia.lab.fit({ topics: 4, iterations: 30 });
  });
  return page.locator(".tabs button").all();
}

export async function turnTo(tab) {
  await tab.click();
  await expect(tab).toHaveAttribute("aria-current", "true");
}
