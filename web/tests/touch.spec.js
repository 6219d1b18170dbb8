// Real touches, sent through Chromium's input pipeline, so that the browser decides what scrolls.
import { expect, open, run, test } from "./site.js";

async function centreOf(locator) {
  await locator.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Gives how far the page scrolled. */
async function swipe(page, { x, y }, right, down) {
  const [session, before] = [await page.context().newCDPSession(page), await page.evaluate(() => scrollY)];
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x, y });
  for (let i = 1; i <= 8; i++) await touch("touchMove", { x: x + (right * i) / 8, y: y + (down * i) / 8 });
  await page.waitForTimeout(150); // A finger that has stopped does not fling the page.
  await touch("touchEnd");
  return (await page.evaluate(() => scrollY)) - before;
}

const positionOf = async (handle) => Number(await handle.getAttribute("aria-valuenow"));

for (const [device, width, height] of [
  ["a phone", 360, 740],
  ["a tablet", 820, 1180],
]) {
  test.describe(`on ${device}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, isMobile: true });

    test("a handle drags or is placed by two taps, and the rest of the figure scrolls", async ({ page }) => {
      const stage = await open(page, "en/inverse-transform.html#figure=inverse-normal&u=0.3");
      await expect(stage).toHaveCSS("font-size", /^1[4-8]/);
      const handle = stage.getByRole("slider", { name: "Drag u" });
      expect(await swipe(page, await centreOf(handle), 0, -60)).toBe(0);
      await expect.poll(() => positionOf(handle)).toBeGreaterThan(0.4);

      const dragged = await positionOf(handle);
      await handle.tap();
      await expect(handle).toHaveClass(/picked/);
      expect(await positionOf(handle)).toBe(dragged);
      const at = await centreOf(handle);
      await page.touchscreen.tap(at.x + 90, at.y + 60);
      await expect.poll(() => positionOf(handle)).toBeCloseTo(0.3, 1);

      const placed = await positionOf(handle);
      const slider = stage.getByRole("slider", { name: "mean" });
      for (const part of [stage.locator(".chart").first(), slider]) {
        const from = await centreOf(part);
        expect(await swipe(page, { ...from, x: from.x + 40 }, 0, -90)).toBeGreaterThan(40);
      }
      expect(await positionOf(handle)).toBe(placed);
      await expect(stage.locator("#control-mean")).toHaveValue("0");
      expect(await swipe(page, await centreOf(slider), 50, 0)).toBe(0);
      await expect(stage.locator("#control-mean")).not.toHaveValue("0");
    });

    test("a sketch takes a sideways stroke or a tap, and leaves an upward swipe to the page", async ({ page }) => {
      const stage = await open(page, "en/inverse-transform.html");
      await run(page, "inverse-shapes", { shape: "drawn" }, 0);
      const area = stage.locator(".sketches");
      const heights = () => area.locator(".handle").evaluateAll((all) => all.map((handle) => handle.ariaValueNow));
      // Between the first two handles, so that the finger is on neither.
      const start = async () => {
        const { y } = await centreOf(area);
        const [a, b] = await Promise.all([0, 1].map((i) => area.locator(".handle").nth(i).boundingBox()));
        return { x: (a.x + b.x + a.width) / 2, y: y - (await area.boundingBox()).height * 0.4 };
      };
      const before = await heights();
      expect(await swipe(page, await start(), 2, -90)).toBeGreaterThan(40);
      expect(await heights()).toEqual(before);
      const { x, y } = await start();
      await page.touchscreen.tap(x, y);
      const changed = async () => (await heights()).filter((value, i) => value !== before[i]).length;
      await expect.poll(changed).toBe(1);
      expect(await swipe(page, { x: x + 30, y }, 200, 10)).toBe(0);
      await expect.poll(changed).toBeGreaterThan(2);
    });
  });
}
