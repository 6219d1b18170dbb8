// The reader's own settings: zoom, text spacing, reduced motion and forced colours.
import { expect, expectAt, open, run, scrollsSideways, test } from "./site.js";

const textSize = (stage) => stage.evaluate((element) => Number.parseFloat(getComputedStyle(element).fontSize));

test("zooming enlarges a figure's text, and keeps its play bar on the screen", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 660 });
  const stage = await open(page, "en/normal-gamma.html");
  const unzoomed = await textSize(stage);
  for (const zoom of [1.5, 2]) {
    await page.setViewportSize({ width: Math.round(1366 / zoom), height: 660 / zoom });
    await run(page, "normal-gamma", {}, 2);
    expect(await textSize(stage)).toBeGreaterThanOrEqual(unzoomed);
    await expect(stage.getByRole("button", { name: "Play" })).toBeInViewport({ ratio: 1 });
    expect(await scrollsSideways(page)).toBe(false);
  }
});

test("a 480×270 embed keeps its text at 12 px, and scrolls to its controls", async ({ page }) => {
  await page.setViewportSize({ width: 480, height: 270 });
  const stage = await open(page, "embed.html#figure=normal-gamma");
  expect(await textSize(stage)).toBe(12);
  await stage.locator("#control-data").focus();
  await expect(stage.locator("#control-data")).toBeInViewport({ ratio: 1 });
});

test("with WCAG's text spacing, the stage grows and its parts stay apart", async ({ page }) => {
  const stage = await open(page, "en/lda-gibbs.html");
  await page.addStyleTag({
    content: "* { line-height: 1.5 !important; letter-spacing: 0.12em !important; word-spacing: 0.16em !important }",
  });
  for (const figure of ["lda-gibbs-token", "inverse-discrete", "normal-gamma"]) {
    await run(page, figure, {}, 2);
    const spilling = await stage.evaluate((element) =>
      [...element.querySelectorAll(".narration, .panels, .control")]
        .filter((part) => part.scrollHeight > part.clientHeight + 10)
        .map((part) => part.className),
    );
    expect(spilling, figure).toEqual([]);
  }
  expect(await scrollsSideways(page)).toBe(false);
});

for (const [reducedMotion, moves] of [
  ["no-preference", true],
  ["reduce", false],
]) {
  test(`with motion set to ${reducedMotion}, a step ${moves ? "animates" : "is drawn at once"}`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    const stage = await open(page, "embed.html#figure=inverse-normal&step=3");
    await expectAt(stage, 3);
    const pictures = await stage.evaluate(async (element) => {
      element.querySelector('[data-action="step"]').click();
      const seen = new Set();
      for (let frames = 0; frames < 20;) {
        await new Promise(requestAnimationFrame);
        if (element.dataset.step === "4" && ++frames) seen.add(element.querySelector("chart-host").innerHTML);
      }
      return seen.size;
    });
    expect(pictures > 1).toBe(moves);
  });
}

test("in forced colours, handles and sliders are still drawn, and charts take the reader's ink", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
  const stage = await open(page, "embed.html#figure=inverse-normal&theme=light");
  for (const part of [".handle", '[type="range"]'])
    await expect(stage.locator(part).first()).toHaveCSS("background-image", /gradient/);
  await expect(stage.locator('svg text[fill="var(--muted)"]').first()).toHaveCSS("fill", "rgb(255, 255, 255)");
});
