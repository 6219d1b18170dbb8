import { expect, expectAt, fromFile, open, run, stageOf, test } from "./site.js";

async function fitsTopics(page, root) {
  await open(page, `${root}index.html`);
  await page
    .getByRole("link", { name: /Topics by Gibbs sampling/ })
    .first()
    .click();
  await page.waitForFunction(() => location.pathname.endsWith("lda-gibbs.html") && globalThis.marginalia);
  const { values } = await run(page, "lda-gibbs", {}, 20);
  expect(values.tokens).toBeGreaterThan(200_000);
  expect(values.logJoint).toBeGreaterThan(values.trace[0] + 1);
  await expect(stageOf(page).locator(".card")).toHaveCount(12);
}

test("works from a server", ({ page, site }) => fitsTopics(page, site));
test("works under a sub-path", ({ page, subPath }) => fitsTopics(page, subPath));
test("works from file:// with the network off", async ({ page, context }) => {
  await context.setOffline(true);
  await fitsTopics(page, fromFile);
});

test("the first lesson is readable within 250 KB and live within 2 MB", async ({ page }) => {
  await open(page, "en/inverse-transform.html");
  const files = await page.evaluate(() =>
    ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type).map((e) => [e.name, e.transferSize])),
  );
  const bytes = (list) => list.reduce((sum, [, size]) => sum + size, 0);
  const readable = bytes(files.filter(([name]) => !/engine|charts|labels/.test(name)));
  console.log(`readable after ${readable} bytes, live after ${bytes(files)}`);
  expect(files.filter(([name]) => name.endsWith("engine.bin"))).toHaveLength(1);
  expect(readable).toBeGreaterThan(50_000);
  expect(readable).toBeLessThanOrEqual(250_000);
  expect(bytes(files)).toBeLessThanOrEqual(2_000_000);
});

async function expectReadable(page, reason) {
  await expect(page.locator(".trouble:visible")).toContainText(reason);
  await expect(page.getByRole("heading", { name: "The four steps" })).toBeVisible();
  await expect(page.locator(".still svg:visible", { hasText: "CDF F(x)" }).first()).toBeVisible();
}

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });
  test("prose and stills show, and the page says why nothing moves", async ({ page }) => {
    await page.goto("en/inverse-transform.html");
    await expectReadable(page, "JavaScript is turned off");
  });
});

test("a browser without WebAssembly is told so", async ({ page, faults }) => {
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.goto("en/inverse-transform.html");
  await expectReadable(page, "lacks WebAssembly");
  await expectAt(stageOf(page), 0, "error");
  await expect(page.evaluate(() => marginalia.ready)).rejects.toThrow("lacks WebAssembly");
  faults.length = 0;
});

test("a missing engine is reported", async ({ page, faults }) => {
  await page.route("**/engine.bin", (route) => route.fulfill({ status: 404 }));
  await page.goto("en/inverse-transform.html");
  await expectReadable(page, "did not load");
  faults.length = 0;
});

test("the text loads on demand, and can be asked for again after a failure", async ({ page, faults }) => {
  let asked = 0;
  await page.route("**/sotu.bin", (route) => (++asked === 1 ? route.abort() : route.continue()));
  const stage = await open(page, "en/lda-gibbs.html");
  expect(asked).toBe(0);
  await expect(run(page, "lda-gibbs")).rejects.toThrow("could not be loaded");
  await stage.locator('[data-action="reset"]').click();
  await expectAt(stage, 0);
  await expect(stage.locator(".card")).toHaveCount(12);
  faults.length = 0;
});

test("a worker that dies is replaced", async ({ page, faults }) => {
  const stage = await open(page, "embed.html#figure=inverse-normal&step=5");
  await page.workers()[0].evaluate(() => reportError(new Error("out of memory")));
  await expect(stage.getByRole("alert")).toContainText("out of memory");
  await stage.locator('[data-action="step"]').click();
  await expectAt(stage, 6);
  faults.length = 0;
});
