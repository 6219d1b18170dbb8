// Every figure: how long a reader waits for a step, a slider and a whole run.
import { longestTask } from "./browser.js";
import { median, quantile, table } from "./report.js";

const sliders = '[data-figure] .control [type="range"]';

/** Runs in the page: gives `nextReply`, a promise of the worker's next message once the page has dealt with it. */
function watchWorker() {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (...message) {
    this.addEventListener("message", () => globalThis.nextReply?.resolve(), { once: true });
    post.apply(this, message);
  };
}

/**
 * Runs in the page. A move is to a step, or to a notch of a slider. For each it gives the ms until
 * a frame has been painted, and until the last has: these differ if a long replay is shown on its way.
 */
async function paintTimes([id, sliders, moves]) {
  const [times, stage] = [[], document.querySelector("[data-figure]")];
  const busy = () => stage.dataset.state === "loading";
  async function painted() {
    await new Promise(requestAnimationFrame);
    await scheduler.postTask(() => {}, { priority: "user-blocking" });
    return performance.now();
  }
  async function slide(slider, notch) {
    Object.assign(document.querySelectorAll(sliders)[slider], { value: notch }).dispatchEvent(new Event("input"));
    while (busy()) {
      const { promise, resolve } = Promise.withResolvers();
      const changes = new MutationObserver(resolve);
      changes.observe(stage, { attributeFilter: ["data-state"] });
      await promise.then(() => changes.disconnect());
    }
  }
  for (const { step, slider, notch } of moves) {
    const began = performance.now();
    globalThis.nextReply = Promise.withResolvers();
    const first = nextReply.promise.then(() => busy() && painted());
    await (slider === undefined ? marginalia.run(id, {}, step) : slide(slider, notch));
    const last = await painted();
    times.push({ first: Math.min((await first) || last, last) - began, last: last - began });
    await new Promise((rested) => setTimeout(rested, 25 + (times.length % 17))); // A fixed rest would fall in step with the display.
  }
  return times;
}

const samples = 40;
const many = (make) => Array.from({ length: samples }, (_, i) => make(i));

/** A drag to and fro along a slider's whole length, a fortieth or at least a notch at a time. */
function drag({ notch, last }, slider) {
  let by = Math.ceil(last / samples);
  return many(() => {
    if (notch + by > last || notch + by < 0) by = -by;
    notch += by;
    return { slider, notch };
  });
}

/** The times of one figure, by heading. */
async function figureTimes(page, { id, steps }) {
  const time = (moves) => page.evaluate(paintTimes, [id, sliders, moves]);
  const slow = (times, frame) =>
    quantile(
      times.map((time) => time[frame]),
      0.95,
    ) ?? Number.NaN;
  const slowest = (series, frame) => (series.length ? Math.max(...series.map((times) => slow(times, frame))) : Number.NaN);
  const walk = async (to) => (steps > 0 ? time(many((i) => ({ step: to((i + 1) % (steps + 1)) }))) : []);

  const [opening] = await time([{ step: 0 }]);
  const forward = await walk((n) => n);
  await time([{ step: 0 }]);
  await page.waitForTimeout(steps > 0 ? 0 : 2000); // as long as the steps would have taken
  let whole;
  const task = await longestTask(page, async () => {
    [whole] = await time([{ step: steps }]);
  });
  const back = await walk((n) => steps - n);
  // A step just before a round one is the furthest from a checkpoint.
  const seeks = await time([1, 0.75, 0.5, 0.25].map((share) => ({ step: Math.max(Math.floor(share * steps) - 1, 0) })));
  const drags = [];
  const ranges = await page
    .locator(sliders)
    .evaluateAll((all) => all.map(({ value, max }) => ({ notch: Number(value), last: Number(max) })));
  for (const moves of ranges.map(drag)) {
    await time([{ step: steps }]);
    drags.push(await time(moves));
  }
  return {
    opening: opening.last,
    "step, 95%": slow(forward, "last"),
    "step back, 95%": slow(back, "last"),
    "slowest slider, 95%": slowest(drags, "first"),
    "its replay, 95%": slowest(drags, "last"),
    "whole run": whole.last,
    "slowest seek back": Math.max(...seeks.map(({ last }) => last)),
    "longest task in the run": task,
  };
}

/** The figures take turns in one new tab. */
async function pass(page, only) {
  const rows = [];
  await page.evaluate(watchWorker);
  for (const figure of await page.evaluate(() => marginalia.figures()))
    if (figure.id.match(only)) rows.push({ ...figure, times: await figureTimes(page, figure) });
  return rows;
}

export async function figures(site, { only, runs }) {
  const passes = [];
  for (let i = 0; i < runs; i++)
    passes.push(await site.withTab({ path: "embed.html#figure=inverse-normal" }, (page) => pass(page, only)));
  const headings = Object.keys(passes[0][0].times);
  const rows = passes[0].map(({ id, realText }, i) => ({
    realText,
    cells: [id, ...headings.map((heading) => median(passes.map((rows) => rows[i].times[heading])))],
  }));
  for (const [realText, group] of Map.groupBy(rows, ({ realText }) => realText))
    table(
      [`${realText ? "With" : "Without"} real text, ms`, ...headings],
      group.map(({ cells }) => cells),
    );
}
