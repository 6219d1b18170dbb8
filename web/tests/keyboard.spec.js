import { expect, expectAt, lessons, open, openFittedLab, run, test, turnTo } from "./site.js";

/** Says where the focus is, and whether a sighted reader can find it. */
function focusReport() {
  const element = document.activeElement;
  const visible = [...element.getClientRects()].some((box) => {
    const [top, bottom] = [Math.max(box.top, 0), Math.min(box.bottom, innerHeight)];
    return top < bottom && element.contains(document.elementFromPoint(box.x + box.width / 2, (top + bottom) / 2));
  });
  return {
    left: element === document.body,
    what: element.outerHTML.slice(0, 120),
    figure: element.closest("#stage")?.dataset.figure,
    found: (visible || element.matches(".handle, .node")) && getComputedStyle(element).outlineStyle !== "none",
  };
}

/** Presses Tab until the focus leaves the page, which it would never do in a trap. */
async function tabThrough(page) {
  const stops = [];
  while (stops.length < 300) {
    await page.keyboard.press("Tab");
    await page.waitForFunction(() => !document.querySelector('.slot:focus > [data-state="loading"]'));
    const stop = await page.evaluate(focusReport);
    if (stop.left) return stops;
    stops.push(stop);
  }
  throw new Error(`The focus is trapped near ${stops.at(-1).what}`);
}

const lost = (stops) => stops.filter(({ found }) => !found).map(({ what }) => what);

for (const [place, width, height] of [
  ["a laptop", 1366, 660],
  ["a laptop at 200%", 683, 330],
]) {
  test(`on ${place}, Tab goes through each figure of a lesson in turn, always in sight`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await open(page, "en/inverse-transform.html");
    const stops = await tabThrough(page);
    const figures = stops.map(({ figure }) => figure).filter((figure, i, all) => figure && figure !== all[i - 1]);
    expect(figures).toEqual(["inverse-normal", "inverse-shapes", "inverse-discrete"]);
    expect(lost(stops)).toEqual([]);
  });
}

test("an arrow key moves a handle of every chart, which keeps the focus", async ({ page }) => {
  const stage = await open(page, "embed.html#figure=inverse-normal");
  const specs = await page.evaluate(() => marginalia.figures());
  let moved = 0;
  for (const figure of lessons.flatMap(({ figures }) => figures)) {
    await run(page, figure, {}, Math.min(1, specs.find(({ id }) => id === figure).steps));
    for (const handle of await stage.locator(".handle:first-child").all()) {
      if (!(await handle.count())) continue; // Moving one handle may take another away.
      const [now, low, high] = await handle.evaluate((h) => [h.ariaValueNow, h.ariaValueMin, h.ariaValueMax].map(Number));
      await handle.press(now < (low + high) / 2 ? "ArrowRight" : "ArrowLeft");
      await expect(handle, figure).not.toHaveAttribute("aria-valuenow", String(now));
      await expect(handle, figure).toBeFocused();
      moved++;
    }
  }
  expect(moved).toBeGreaterThan(15);
});

test("the focus survives playing, and the removal of what held it", async ({ page }) => {
  const stage = await open(page, "embed.html#figure=normal-gamma&data=0,1,2&nonesuch=1");
  await stage.getByRole("button", { name: "Dismiss" }).press("Enter");
  await expect(stage.getByRole("alert")).toBeEmpty();
  await expect(stage.locator(":focus")).toHaveCount(1);
  await stage.getByRole("slider", { name: "Drag observation 3" }).press("Delete");
  await expect(stage.locator("#control-data")).toHaveValue("0, 1");
  await expect(stage.getByRole("slider", { name: "Drag observation 3" })).toHaveCount(0);
  await expect(stage.locator(".handle:focus")).toHaveCount(1);
  await stage.getByRole("button", { name: "Play" }).press("Enter");
  await expectAt(stage, 1, "playing");
  await expect(stage.getByRole("button", { name: "Pause" })).toBeFocused();
});

test("the lab keeps the keyboard's place, and its topics can be tabbed through", async ({ page }) => {
  const tabs = await openFittedLab(page, "en");
  await turnTo(tabs[2]);
  await page.getByRole("button", { name: "Next: read the topics" }).press("Enter");
  await expect(tabs[3]).toBeFocused();
  await page.getByLabel("Your name for it").fill("Mine");
  await page.keyboard.press("Enter");
  await expect(page.locator('[data-block="topics"]')).toContainText("Mine");
  await expect(page.getByLabel("Your name for it")).toBeFocused();
  await tabs[3].focus();
  const stops = await tabThrough(page);
  expect(stops.length).toBeGreaterThan(30);
  expect(lost(stops)).toEqual([]);
});
