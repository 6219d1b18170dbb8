import { expect, expectAt, fromFile, host, open, stageOf, test } from "./site.js";

const frame = (link, more = "") => `<iframe src="embed.html#${link}" width="960" height="540" ${more}></iframe>`;
const stepOf = async (stage) => Number(await stage.getAttribute("data-step"));

test("an embed fits every frame from 480×270 to 4K", async ({ page }) => {
  const stage = await open(page, "embed.html#figure=normal-gamma&step=4");
  for (const [width, height] of [
    [480, 270],
    [640, 480],
    [600, 900],
    [1920, 1080],
    [2560, 1080],
    [3840, 2160],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(stage.locator(".play-bar")).toBeInViewport({ ratio: 1 });
    await expect(stage.locator("chart-host svg").first()).toBeInViewport({ ratio: 0.98 });
    expect(await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight])).toEqual([
      width,
      height,
    ]);
  }
  await expect(stage).toHaveCSS("font-size", "54px");
});

test("an embed below the fold takes no focus, scrolls nothing, and lets Tab through", async ({ page, site }) => {
  await host(
    page,
    site,
    `<input autofocus><div style="height: 3000px"></div>${frame("figure=inverse-normal&controls=play")}<button>after</button>`,
  );
  await expectAt(stageOf(page.frameLocator("iframe")), 0);
  await expect(page.getByRole("textbox")).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  let presses = 0;
  while (presses++ < 30 && !(await page.evaluate(() => document.activeElement.tagName === "BUTTON")))
    await page.keyboard.press("Tab");
  await expect(page.getByRole("button", { name: "after" })).toBeFocused();
});

for (const link of ["figure=inverse-normal&autoplay=1", "figure=lda-gibbs&topics=50&step=1000"]) {
  test(`${link} stops out of sight, and goes on when it is back`, async ({ page, site }) => {
    await host(page, site, `${frame(link)}<div style="height: 3000px"></div>`);
    const stage = stageOf(page.frameLocator("iframe"));
    await expect.poll(() => stepOf(stage)).toBeGreaterThan(0);
    await page.evaluate(() => scrollTo(0, 2000));
    await page.waitForTimeout(1500);
    const held = await stepOf(stage);
    await page.waitForTimeout(1200);
    expect(await stepOf(stage)).toBe(held);
    await page.evaluate(() => scrollTo(0, 0));
    await expect.poll(() => stepOf(stage)).toBeGreaterThan(held);
  });
}

test("of ten embeds, those on hidden slides start no engine", async ({ page, site }) => {
  await host(
    page,
    site,
    Array.from({ length: 10 }, (_, i) => `<div ${i ? "hidden" : ""}>${frame(`figure=gibbs-2d&step=${i}`)}</div>`).join(""),
  );
  await expectAt(stageOf(page.frameLocator("iframe >> nth=0")), 0);
  await page.waitForTimeout(2500);
  expect(page.workers()).toHaveLength(1);
  await page.evaluate(() => document.querySelectorAll("div")[7].removeAttribute("hidden"));
  await expectAt(stageOf(page.frameLocator("iframe >> nth=7")), 7);
});

test("a hosted embed runs in a sandbox", async ({ page, site }) => {
  await host(page, site, frame("figure=lda-gibbs&step=2", 'sandbox="allow-scripts"'));
  await expectAt(stageOf(page.frameLocator("iframe")), 2);
});

test("a link cannot ask for endless work, or for a panel that is not there", async ({ page }) => {
  const stage = await open(page, "embed.html#figure=lda-gibbs&step=999999999999&topics=100000&panels=<b>nope");
  await expect(stage.getByRole("alert")).toContainText("step must be between 0 and 1000");
  await expect(stage.getByRole("alert")).toContainText("topics must be between 1 and 50");
  await expect(stage.getByRole("alert")).toContainText("no panel called “<b>nope”");
});

test("full screen, the arrows, space and a clicker drive a lesson's figure", async ({ page }) => {
  const stage = await open(page, "en/normal-gamma.html");
  await stage.getByRole("button", { name: "Full screen" }).click();
  await expect(page.locator(":fullscreen")).toHaveCount(1);
  for (const [key, step] of [
    ["PageDown", 1],
    ["ArrowRight", 2],
    ["PageDown", 3],
    ["PageUp", 2],
    ["ArrowLeft", 1],
    ["Home", 0],
  ]) {
    await page.keyboard.press(key);
    await expectAt(stage, step);
  }
  await page.keyboard.press("Space");
  await expect(stage).toHaveAttribute("data-state", "playing");
  await page.keyboard.press("Space");
  await expect(stage).toHaveAttribute("data-state", "ready");

  await stage.getByRole("button", { name: "Full screen" }).click();
  await expect(page.locator(":fullscreen")).toHaveCount(0);
  await page.keyboard.press("PageDown");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
});

test("messages drive an embed, are checked, and tell nothing until asked", async ({ page, site }) => {
  await host(
    page,
    site,
    `<script>heard = []; addEventListener("message", (e) => heard.push(e.data))</script>${frame("figure=inverse-normal&controls=0")}`,
  );
  const stage = stageOf(page.frameLocator("iframe"));
  const send = (message) => page.evaluate((given) => frames[0].postMessage({ marginalia: 1, ...given }, "*"), message);
  const last = () => page.evaluate(() => heard.at(-1));
  await expect.poll(last).toEqual({ marginalia: 1, type: "hello" });
  await send({ type: "set", params: { sd: 0.5, seed: 3 }, step: 10 });
  await send({ type: "step", by: 5 });
  await expectAt(stage, 15);
  await expect(stage.locator(".control")).toHaveCount(0);
  expect(await page.evaluate(() => heard.length)).toBe(1);

  await send({ type: "watch" });
  await expect
    .poll(last)
    .toMatchObject({ type: "state", figure: "inverse-normal", seed: 3, step: 15, state: "ready", link: /sd=0.5/ });
  for (const [message, reason] of [
    [{ type: "set", params: { sd: 50 } }, "sd must be between"],
    [{ type: "set", params: { "sd=1&mean": 1 } }, "no setting called"],
    [{ type: "set", step: Number.NaN }, "not a message"],
    [{ type: "step", by: 0.5 }, "by must be a whole number"],
    [{ type: "eval" }, "type cannot be “eval”"],
    [{ type: "play", marginalia: 2 }, "not a message"],
  ]) {
    await send(message);
    await expect.poll(last).toMatchObject({ type: "error", message: expect.stringContaining(reason) });
    await expectAt(stage, 15);
  }
  await send({ type: "play" });
  await expect.poll(async () => (await last()).step).toBeGreaterThan(15);
  await send({ type: "pause" });
  await expect.poll(async () => (await last()).state).toBe("ready");
});

test("in the example lecture, a clicker steps through a figure and then moves on", async ({ page, context }) => {
  await context.setOffline(true);
  await page.goto(`${fromFile}lecture/index.html`);
  await expect(page.locator(".reveal.ready")).toBeVisible();
  const stage = stageOf(page.frameLocator("section.present iframe"));
  for (const step of [0, 1, 2, 3, 100, 100_000]) {
    await page.keyboard.press("PageDown");
    await expectAt(stage, step);
    if (step === 2) await stage.locator(".stage-title").click(); // From here the keys go to the figure.
  }
  await page.keyboard.press("PageDown");
  await expect(stage).toHaveAttribute("data-figure", "inverse-discrete");
  await expectAt(stage, 1);
  await page.keyboard.press("PageUp");
  await expectAt(stage, 100_000);
});

test("every figure of the example lecture opens without a notice", async ({ page }) => {
  await page.goto("lecture/index.html");
  for (const address of await page
    .locator("iframe")
    .evaluateAll((all) => all.map((f) => new URL(f.dataset.src, location.href).href))) {
    await page.goto("about:blank");
    const stage = await open(page, address);
    await expectAt(stage, 0);
    await expect(stage.getByRole("alert")).toBeEmpty();
  }
});
