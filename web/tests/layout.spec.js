import { expect, lessons, open, run, scrollsSideways, test } from "./site.js";

/** Lists the parts of the stage that spill out, are cut off or squashed, or run into each other. */
function spills(stage) {
  const found = [];
  const check = (inner, outer) => {
    const [a, b] = [inner, outer].map((element) => element.getBoundingClientRect());
    const spill = Math.max(b.left - a.left, a.right - b.right, b.top - a.top, a.bottom - b.bottom);
    const scrolls = getComputedStyle(inner).overflowX !== "visible";
    if (
      a.height &&
      (spill > 3 || (!scrolls && !inner.matches(".chart, .panels, .panel") && inner.scrollWidth > inner.clientWidth + 3))
    ) {
      found.push(`${stage.dataset.figure} ${outer.dataset.area ?? ""} .${inner.className}`);
    }
  };
  for (const parent of [stage, stage.querySelector(".panels"), ...stage.querySelectorAll(".panel")]) {
    for (const child of parent.children) check(child, parent);
  }
  for (const list of stage.querySelectorAll(".cards, .lines:not(:has(.prose-line))")) {
    if (list.scrollHeight > list.clientHeight + 3 || list.scrollWidth > list.clientWidth + 3)
      found.push(`${stage.dataset.figure} .${list.className} is cut off`);
  }
  const bounds = stage.getBoundingClientRect();
  for (const chart of stage.querySelectorAll(".chart")) {
    const name = `${stage.dataset.figure} ${chart.parentElement.dataset.area}`;
    const em = Number.parseFloat(getComputedStyle(chart).fontSize);
    if (chart.clientHeight < 0.6 * em * Number.parseFloat(chart.style.getPropertyValue("--height")))
      found.push(`${name} is squashed`);
    const texts = [...chart.querySelectorAll("text")].map((text) => ({
      text: text.textContent,
      box: text.getBoundingClientRect(),
    }));
    texts.forEach(({ text, box: a }, i) => {
      if (a.left < bounds.left - 1 || a.right > bounds.right + 1) found.push(`${name}: "${text}" is cut off`);
      for (const { text: other, box: b } of texts.slice(0, i)) {
        const [across, down] = [
          Math.min(a.right, b.right) - Math.max(a.left, b.left),
          Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
        ];
        if (across > 0.3 * em && down > 0.7 * em) found.push(`${name}: "${text}" runs into "${other}"`);
      }
    });
  }
  const narration = stage.querySelector(".narration");
  if (narration.scrollHeight > narration.clientHeight + 6) found.push(`${stage.dataset.figure} narration`);
  return found;
}

async function checkFigures(page, stage, figures, moments = [0, 8]) {
  const steps = Object.fromEntries((await page.evaluate(() => marginalia.figures())).map((f) => [f.id, f.steps]));
  for (const figure of figures) {
    for (const step of moments) {
      await run(page, figure, {}, Math.min(step, steps[figure]));
      expect.soft(await stage.evaluate(spills), `step ${step}`).toEqual([]);
      await expect(stage).not.toContainText("⟦");
      await expect(stage.locator("chart-host:not(:has(svg))")).toHaveCount(0);
    }
  }
}

for (const { page: address, figures } of lessons) {
  test(`${address} fits a laptop`, async ({ page }) => {
    await page.setViewportSize({ width: 1366, height: 660 }); // what a browser leaves of a 768-pixel screen
    const stage = await open(page, address);
    await checkFigures(page, stage, figures, [0, 1, 8]);
    await expect(stage).toBeInViewport({ ratio: 0.99 });
    const tooWide = await page.evaluate(() => {
      for (const fold of document.querySelectorAll("details")) fold.open = true;
      const blocks = [...document.querySelectorAll(".prose .katex-display")];
      return blocks
        .filter((block) => block.scrollWidth > block.clientWidth + 2)
        .map((block) => block.querySelector("annotation").textContent);
    });
    expect(tooWide).toEqual([]);
    expect(await scrollsSideways(page)).toBe(false);
  });

  test(`${address} fits a phone`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await checkFigures(page, await open(page, address), figures);
    expect(await scrollsSideways(page)).toBe(false);
  });
}

const everyFigure = lessons.flatMap(({ figures }) => figures);

test("every figure fills an embed, with text of 18 px", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  const stage = await open(page, "embed.html#figure=inverse-normal");
  for (const figure of everyFigure) {
    await checkFigures(page, stage, [figure]);
    await expect(stage).toHaveCSS("font-size", "18px");
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
  }
});

// Korean labels have other lengths. One page takes every figure, which saves loading twelve.
for (const [place, address, width, height] of [
  ["a laptop", "ko/inverse-transform.html", 1366, 660],
  ["a phone", "ko/inverse-transform.html", 360, 740],
  ["an embed", "embed.html#figure=inverse-normal&lang=ko", 1280, 720],
]) {
  test(`the Korean figures fit ${place}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await checkFigures(page, await open(page, address), everyFigure);
    expect(await scrollsSideways(page)).toBe(false);
  });
}
