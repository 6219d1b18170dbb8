// The lessons: loading, every figure, and a long playback.
import { longestTask, memory } from "./browser.js";
import { median, quantile, table } from "./report.js";

export async function loading(site, { runs }) {
  const loads = [];
  for (let i = 0; i < runs; i++)
    await site.withTab({}, async (page) => {
      const network = await page.context().newCDPSession(page);
      await page.goto(`${site.address.replace("127.0.0.1", "localhost")}NOTICES.txt`); // This wakes the browser, and caches nothing of the site.
      await network.send("Network.enable");
      await network.send("Network.emulateNetworkConditions", {
        offline: false,
        latency: 20,
        downloadThroughput: 10e6 / 8,
        uploadThroughput: -1,
      });
      await page.goto(`${site.address}en/inverse-transform.html`, { waitUntil: "commit" });
      await page.waitForFunction(() => globalThis.marginalia);
      const [live, readable, bytes] = await page.evaluate(async () => {
        await marginalia.ready;
        const sizes = ["navigation", "resource"].flatMap((type) =>
          performance.getEntriesByType(type).map((file) => file.transferSize),
        );
        return [
          performance.now(),
          performance.getEntriesByName("first-contentful-paint")[0].startTime,
          sizes.reduce((a, b) => a + b),
        ];
      });
      loads.push([readable / 1000, live / 1000, bytes / 1e6]);
    });
  table(
    ["First lesson at 10 Mbit/s: readable, s", "live, s", "MB until live"],
    [[0, 1, 2].map((i) => median(loads.map((load) => load[i])))],
  );
}

/** Runs in the page: the ms until each move has been painted. A move is to a step, or to a notch of the first slider. */
async function paintTimes([id, moves]) {
  const [times, stage] = [[], document.querySelector("[data-figure]")];
  async function slide(notch) {
    Object.assign(stage.querySelector('.control [type="range"]'), { value: notch }).dispatchEvent(new Event("input"));
    while (stage.dataset.state === "loading") {
      const { promise, resolve } = Promise.withResolvers();
      const changes = new MutationObserver(resolve);
      changes.observe(stage, { attributeFilter: ["data-state"] });
      await promise.then(() => changes.disconnect());
    }
  }
  for (const { step, notch } of moves) {
    const began = performance.now();
    await (notch === undefined ? marginalia.run(id, {}, step) : slide(notch));
    await new Promise(requestAnimationFrame);
    await scheduler.postTask(() => {}, { priority: "user-blocking" });
    times.push(performance.now() - began);
    await new Promise((rested) => setTimeout(rested, 25 + (times.length % 17))); // A fixed rest would fall in step with the display.
  }
  return times;
}

const samples = 40;
const many = (make) => Array.from({ length: samples }, (_, i) => make(i));

/** A drag of the first slider, to and fro along its whole length, a fortieth or at least a notch at a time. */
async function drag(page) {
  const [slider] = await page.locator('[data-figure] .control [type="range"]').all();
  if (!slider) return [];
  const [from, last] = await slider.evaluate(({ value, max }) => [Number(value), Number(max)]);
  let [notch, by] = [from, Math.ceil(last / samples)];
  return many(() => {
    if (notch + by > last || notch + by < 0) by = -by;
    notch += by;
    return { notch };
  });
}

/** A row of times for each figure. They take turns in one new tab. */
async function figureRows(page, only) {
  const rows = [];
  for (const { id, steps, realText } of await page.evaluate(() => marginalia.figures())) {
    if (!id.includes(only)) continue;
    const time = (moves) => page.evaluate(paintTimes, [id, moves]);
    const [opening] = await time([{ step: 0 }]);
    const stepping = steps > 0 ? await time(many((i) => ({ step: (i + 1) % (steps + 1) }))) : [];
    await time([{ step: 0 }]);
    await page.waitForTimeout(steps > 0 ? 0 : 2000); // as long as the steps would have taken
    const sliding = await time(await drag(page));
    let whole;
    const task = await longestTask(page, async () => {
      [whole] = await time([{ step: steps }]);
    });
    // A step just before a round one is the furthest from a checkpoint.
    const back = await time([1, 0.75, 0.5, 0.25].map((share) => ({ step: Math.max(Math.floor(share * steps) - 1, 0) })));
    const frames = [stepping, sliding].map((times) => quantile(times, 0.95) ?? Number.NaN);
    rows.push({ id, realText, times: [opening, ...frames, whole, Math.max(...back), task] });
  }
  return rows;
}

export async function figures(site, { only, runs }) {
  const passes = [];
  for (let i = 0; i < runs; i++)
    passes.push(await site.withTab({ path: "embed.html#figure=inverse-normal" }, (page) => figureRows(page, only)));
  const medians = passes[0].map((row, i) => ({
    ...row,
    times: row.times.map((_, j) => median(passes.map((pass) => pass[i].times[j]))),
  }));
  for (const [heading, rows] of Map.groupBy(medians, ({ realText }) =>
    realText ? "With real text, ms" : "Without real text, ms",
  ))
    table(
      [heading, "opening", "step, 95%", "slider, 95%", "whole run", "slowest seek back", "longest task in the run"],
      rows.map(({ id, times }) => [id, ...times]).sort((a, b) => b[4] - a[4]),
    );
}

export async function playback(site, { minutes, only }) {
  await site.withTab({ path: `embed.html#figure=${only || "lda-gibbs"}` }, async (page) => {
    const [rows, session] = [[], await page.context().newCDPSession(page)];
    for (let minute = 1; minute <= Number(minutes); minute++) {
      for (const end = Date.now() + 60_000; Date.now() < end; await page.waitForTimeout(500))
        if ((await page.locator("[data-figure]").getAttribute("data-state")) === "ready")
          await page.getByRole("button", { name: /^Play/ }).click();
      const before = await memory(page);
      await session.send("HeapProfiler.collectGarbage");
      rows.push([String(minute), before.now, (await memory(page)).now]);
    }
    table(["Minutes of playback", "resident MB", "after the browser collects garbage"], rows);
  });
}
