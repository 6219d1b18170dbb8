// Each test guards one of the ways round vugu's faults (wasm/ui/reconcile.go and app.go) or ECharts' (src/charts.ts).
import { expect, expectAt, open, run, test } from "./site.js";

test("non-ASCII text survives the renderer's buffer boundary", async ({ page }) => {
  const stage = await open(page, "embed.html#figure=inverse-normal");
  for (const padding of ["", "x", "xx"]) {
    const text = `${padding}${"한글αβ".repeat(4000)}`;
    await page.addInitScript((title) => {
      let labels;
      Object.defineProperty(globalThis, "marginaliaLabels", {
        configurable: true,
        get: () => labels,
        set(loaded) {
          labels = { ...loaded, "inverse-normal.title": title };
        },
      });
    }, text);
    await page.reload();
    await expect(stage.locator(".stage-title")).toHaveText(text);
  }
});

test("removing a field that is being typed in does not deadlock", async ({ page }) => {
  const stage = await open(page, "embed.html#figure=normal-gamma");
  await stage.locator("#control-data").pressSequentially(", 5");
  await run(page, "inverse-normal", {}, 3);
  await stage.locator('[data-action="step"]').click();
  await expectAt(stage, 4);
});

test("charts, selections, typing and clicks all survive playback", async ({ page }) => {
  const stage = await open(page, "embed.html#figure=inverse-normal&autoplay=1");
  await stage.getByLabel("Play speed").selectOption("3");
  const chart = await stage.locator("chart-host svg").last().elementHandle();
  await stage.locator(".stage-title").selectText();
  await page.waitForTimeout(300);
  expect(await page.evaluate(() => getSelection().toString())).toContain("From a uniform number");
  expect(await chart.evaluate((svg) => svg.isConnected)).toBe(true);

  await stage.locator("#control-mean").fill("");
  await stage.locator("#control-mean").pressSequentially("-1.25", { delay: 60 });
  await expect(stage.locator("#control-mean")).toHaveValue("-1.25");
  await stage.locator('[data-action="play"] svg').click({ delay: 200 });
  await expect(stage).toHaveAttribute("data-state", "ready");
});

test("an emptied element loses its children", async ({ page }) => {
  const stage = await open(page, "embed.html#figure=inverse-normal&sd=9");
  await stage.getByRole("button", { name: "Dismiss" }).click();
  await expect(stage.getByRole("alert")).toBeEmpty();
});

test("a huge paste is refused and kept", async ({ page }) => {
  const stage = await open(page, "embed.html#figure=normal-gamma");
  const text = `${"1.234567 ".repeat(100)}\n`.repeat(50); // Few lines, since Playwright is slow to type each.
  await stage.locator("#control-data").fill(text);
  await stage.locator("#control-data").press("Enter");
  await expect(stage.getByRole("alert")).toContainText("from 1 to 300 numbers, not 5000");
  expect(await stage.locator("#control-data").inputValue()).toBe(text);
});

/** Runs in the page: everything on the stage, with each chart reduced to its words. */
function contents() {
  const describe = (node) => {
    if (!(node instanceof Element)) return node.nodeType === Node.TEXT_NODE ? node.data : [];
    if (node.matches("chart-host")) return [...node.querySelectorAll("text")].map((text) => text.textContent).sort();
    const attributes = [...node.attributes].map(({ name, value }) => `${name}=${value}`).sort();
    return [`<${node.localName} ${attributes}>`, ...[...node.childNodes].flatMap(describe)];
  };
  return describe(document.getElementById("stage"));
}

test("a stage that was patched step by step equals one drawn afresh", async ({ page, context }) => {
  await open(page, "embed.html#figure=inverse-normal");
  for (const figure of ["conjugate-prior", "lda-estep", "restaurant-franchise", "lda-chains"]) {
    for (const step of [0, 1, 2, 3, 4, 2, 3, 4, 5]) await run(page, figure, {}, step);
    const fresh = await context.newPage();
    await expectAt(await open(fresh, `embed.html#figure=${figure}&step=5`), 5);
    await expect(async () => expect(await page.evaluate(contents)).toEqual(await fresh.evaluate(contents))).toPass();
    await fresh.close();
  }
});

test("an axis takes new words at the same places", async ({ page }) => {
  const stage = await open(page, "embed.html#figure=lda-estep");
  const { params } = await page.evaluate(() => marginalia.figures().find(({ id }) => id === "lda-estep"));
  const { key, min, max } = params[0];
  for (let document = min; document <= max; document++) {
    await run(page, "lda-estep", { [key]: document }, 1);
    const chart = stage.locator("chart-host").first();
    const words = await chart.evaluate(({ option }) => JSON.parse(option).xTicks.map(({ text }) => text));
    await expect(chart.locator("text")).toContainText(words, { timeout: 5000 });
  }
});

test("a jump in the middle of a tween ends at the picture of its own step", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const stage = await open(page, "embed.html#figure=inverse-normal");
  const shapes = () =>
    stage
      .locator("chart-host svg > g :is(path, polyline, polygon)")
      .evaluateAll((all) => all.map((shape) => shape.getAttribute("d") ?? shape.getAttribute("points")));
  for (const figure of ["lda-gibbs-token", "conjugate-prior"]) {
    await run(page, figure, {}, 6);
    const wanted = await shapes();
    await run(page, figure, {}, 1);
    await page.evaluate(async (figure) => {
      const stage = document.getElementById("stage");
      stage.querySelector('[data-action="step"]').click();
      do await new Promise(requestAnimationFrame);
      while (stage.dataset.state !== "ready" || stage.dataset.step !== "2");
      await marginalia.run(figure, {}, 6);
    }, figure);
    await page.waitForTimeout(600); // A tween that was left running has ended by now.
    expect(await shapes()).toEqual(wanted);
  }
});

test("on a single step, bars glide and a trail's ball travels to where a jump puts them", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const stage = await open(page, "embed.html#figure=lda-gibbs-token");
  const picture = () =>
    stage
      .locator("chart-host")
      .evaluate((chart) =>
        [...chart.querySelectorAll("path")].map((shape) => `${shape.getAttribute("d")} ${shape.getAttribute("transform")}`),
      );
  await run(page, "lda-gibbs-token", {}, 9);
  const wanted = await picture();
  await run(page, "lda-gibbs-token", {}, 8);
  const ends = [...(await picture()), ...wanted];
  // ECharts reads the paused clock, but only on the browser's real frames.
  const onRealFrame = await page.evaluateHandle(() => requestAnimationFrame.bind(window));
  const pass = async (milliseconds) => {
    await page.clock.runFor(milliseconds);
    await onRealFrame.evaluate((call) => new Promise(call));
  };
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await stage.locator('[data-action="step"]').click();
  await expect(stage).toHaveAttribute("data-step", "9");
  await pass(1); // The tweens start.
  await pass(200);
  const halfway = (await picture()).filter((shape) => !ends.includes(shape));
  expect(halfway.some((shape) => shape.endsWith("Z null"))).toBe(true); // a bar
  expect(halfway.some((shape) => shape.includes("translate"))).toBe(true); // the ball
  await pass(400);
  expect(await picture()).toEqual(wanted);
});
