import { drag, expect, expectAt, open, run, test } from "./site.js";

const press = (stage, action) => stage.locator(`[data-action="${action}"]`).click();
const field = (stage, key) => stage.locator(`#control-${key}`);

test("reset replays the same run, and only a new seed changes it", async ({ page }) => {
  const stage = await open(page, "en/inverse-transform.html");
  const tenDraws = async () => {
    await press(stage, "reset");
    await stage.getByRole("button", { name: "+10", exact: true }).click();
    await expectAt(stage, 10);
    return stage.locator(".panels").textContent();
  };
  const first = await tenDraws();
  await press(stage, "step");
  await press(stage, "back");
  await expectAt(stage, 10);
  expect(await stage.locator(".panels").textContent()).toBe(first);
  expect(await tenDraws()).toBe(first);
  await press(stage, "seed");
  expect(await tenDraws()).not.toBe(first);
});

test("the address mirrors the state, and reloading restores it", async ({ page }) => {
  const stage = await open(page, "en/normal-gamma.html");
  await field(stage, "data").fill("1,5\n2,5\n4\n");
  await field(stage, "data").press("Enter");
  await press(stage, "step");
  await expect(page).toHaveURL(/#figure=normal-gamma&seed=1&step=1&data=1.5,2.5,4&v=1$/);
  const shown = await stage.locator(".panels").textContent();
  await page.reload();
  await expectAt(stage, 1);
  expect(await stage.locator(".panels").textContent()).toBe(shown);
});

test("handles move by mouse and keyboard, and data can be added and removed", async ({ page }) => {
  const stage = await open(page, "embed.html#figure=normal-gamma&data=0,2");
  const handle = stage.getByRole("slider", { name: "Drag observation 1" });
  await handle.press("ArrowLeft");
  await expect(field(stage, "data")).toHaveValue("-0.2, 2");
  await drag(page, handle, -80, 0);
  await expect(field(stage, "data")).toHaveValue(/^-[12]\.?\d*, 2$/);
  await stage.locator(".plot-area.adds").click();
  await expect(field(stage, "data")).toHaveValue(/, 2, (1|0\.9\d?|1\.0\d)$/);
  await handle.dblclick();
  await expect(field(stage, "data")).toHaveValue(/^2, [\d.]+$/);
});

test("dragging u moves the draw, and the next step takes over again", async ({ page }) => {
  const stage = await open(page, "en/inverse-transform.html");
  await drag(page, stage.getByRole("slider", { name: "Drag u" }), 0, 500);
  await expect(stage.locator(".narration")).toContainText("At 0.001 it lands on x = −3.09");
  await press(stage, "step");
  await expect(stage.locator(".narration")).toContainText("Draw 1:");
});

test("a bad value in a field is named, and the text and the figure stay", async ({ page }) => {
  const stage = await open(page, "embed.html#figure=inverse-normal&step=7");
  await field(stage, "sd").fill("99");
  await field(stage, "sd").press("Enter");
  await expect(stage.getByRole("alert")).toContainText("sd must be between 0.4 and 2, not “99”");
  await expect(field(stage, "sd")).toHaveValue("99");
  await expectAt(stage, 7);
});

test("a bad value in a link is named, as text", async ({ page }) => {
  const stage = await open(page, "embed.html#figure=inverse-normal&mean=<img src=x onerror=alert(1)>");
  await expect(stage.getByRole("alert")).toContainText("mean must be a number, and “<img src=x onerror=alert(1)>” is not one");
  await expect(stage.locator("img")).toHaveCount(0);
  await page.goto("about:blank");
  await open(page, "embed.html#figure=nonesuch");
  await expect(stage.getByRole("alert")).toContainText("no figure called “nonesuch”");
  await expectAt(stage, 0, "error");
});

test("the stage follows the reader and remembers each figure", async ({ page }) => {
  const stage = await open(page, "en/inverse-transform.html");
  await page.getByRole("link", { name: "ten", exact: true }).click();
  await expectAt(stage, 10);
  await page.getByRole("heading", { name: "Recap" }).scrollIntoViewIfNeeded();
  await expect(stage).toHaveAttribute("data-figure", "inverse-discrete");
  await expectAt(stage, 0);
  await page.evaluate(() => scrollTo(0, 0));
  await expect(stage).toHaveAttribute("data-figure", "inverse-normal");
  await expectAt(stage, 10);
  await expect(stage.locator("chart-host")).toContainText("CDF F(x)");
});

test("hovering a coloured word lights its role", async ({ page }) => {
  const stage = await open(page, "en/normal-gamma.html");
  await page.locator(".prose .role-approx").first().hover();
  await expect(stage.locator('svg [stroke="var(--approx)"]').first()).toHaveCSS("filter", /drop-shadow/);
});

for (const figure of ["lda-gibbs", "lda-vem"]) {
  test(`${figure}: pause holds the frame on show, in play and in a long seek`, async ({ page }) => {
    const stage = await open(page, `embed.html#figure=${figure}&topics=50&autoplay=1`);
    const pauseAfter = async (least) => {
      await expect.poll(async () => Number(await stage.getAttribute("data-step")), { intervals: [30] }).toBeGreaterThan(least);
      const step = await stage.evaluate((element) => {
        element.querySelector('[aria-label="Pause"]').click();
        return Number(element.dataset.step);
      });
      await expectAt(stage, step);
      await page.waitForTimeout(400);
      await expectAt(stage, step);
      return step;
    };
    const played = await pauseAfter(2);
    await stage.locator('[data-action="counter"]').fill("300");
    await stage.locator('[data-action="counter"]').press("Enter");
    expect(await pauseAfter(played)).toBeLessThan(300);
  });
}

test("clicking a topic shows its passages", async ({ page }) => {
  const stage = await open(page, "en/lda-gibbs.html");
  await run(page, "lda-gibbs", {}, 100);
  await stage.locator(".card", { hasText: "treasury" }).first().click();
  await expect(stage.locator(".prose-line .token", { hasText: /treasury|revenue|debt|fiscal/i }).first()).toBeAttached();
});

test("the scripting API lists figures, runs any of them, and rejects with the page's message", async ({ page }) => {
  const stage = await open(page, "index.html");
  const figures = await page.evaluate(() => marginalia.figures());
  const normal = figures.find(({ id }) => id === "inverse-normal");
  expect(normal.lesson).toBe("inverse-transform");
  expect([normal.realText, figures.find(({ id }) => id === "lda-vem").realText]).toEqual([false, true]);
  expect(normal.params).toContainEqual({ key: "sd", kind: "number", default: 1, min: 0.4, max: 2 });

  const { step, values } = await run(page, "normal-gamma", { seed: 1, data: [1, 2, 300], kappa0: 1 }, 40);
  expect(step).toBe(40);
  expect(values.m).toBeCloseTo(303 / 4, 10);
  await expectAt(stage, 40);
  await expect(run(page, "normal-gamma", { a0: -1 })).rejects.toThrow("a0 must be between");
  await expect(run(page, "inverse-discrete", { weights: [0, 0] })).rejects.toThrow("weights must include a number above 0");
  const steps = await page.evaluate(() =>
    Promise.all([3, 1, 2].map(async (n) => (await marginalia.run("lda-estep", {}, n)).step)),
  );
  expect(steps).toEqual([3, 1, 2]);
});

test("a slider that never rests still paints, though each move must replay a long run", async ({ page }) => {
  const stage = await open(page, "embed.html#figure=lda-bars&step=200");
  await expectAt(stage, 200);
  const before = await stage.locator(".narration").textContent();
  await stage.locator('[data-param="length"] [type="range"]').evaluate((slider) => {
    let moves = 0;
    setInterval(() => {
      slider.value = 50 + (moves++ % 10);
      slider.dispatchEvent(new Event("input"));
    }, 10);
  });
  await expect(stage.locator(".narration")).not.toHaveText(before);
});

test("a long replay is shown from its start, and ends where a link to it does", async ({ page }) => {
  const stage = await open(page, "embed.html#figure=lda-bars&step=200&topics=11");
  const linked = await stage.locator(".panels").innerText();
  await run(page, "lda-bars", { topics: 10 }, 200);
  const steps = await stage.evaluateHandle((root) => {
    const shown = [];
    new MutationObserver(() => shown.push(Number(root.dataset.step))).observe(root, { attributeFilter: ["data-step"] });
    return shown;
  });
  await stage.locator('[data-param="topics"] [type="range"]').press("ArrowRight");
  await expect.poll(() => steps.evaluate((shown) => Math.min(...shown))).toBeLessThan(20);
  await expectAt(stage, 200);
  await expect.poll(() => stage.locator(".panels").innerText()).toBe(linked);
});

test("tokens fade to a new colour in a slow step, and change at once under a slider", async ({ page }) => {
  const stage = await open(page, "embed.html#figure=lda-gibbs-token&step=100");
  const fade = () =>
    stage
      .locator(".token")
      .first()
      .evaluate((token) => getComputedStyle(token).transitionDuration);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await stage.locator('[data-action="step"]').click();
  await expect.poll(fade).toBe("0.4s");
  await stage.locator('[data-param="alpha"] [type="range"]').press("ArrowRight");
  await expect.poll(fade).toBe("0s");
});
