// What a screen reader is given: names, narration, MathML and the charts' data.
import { expect, expectAt, lessons, open, openFittedLab, run, test, turnTo } from "./site.js";

/** Chromium's own accessibility tree. */
async function tree(page) {
  const session = await page.context().newCDPSession(page);
  const { nodes } = await session.send("Accessibility.getFullAXTree");
  await session.detach();
  return nodes.filter(({ ignored }) => !ignored).map(({ role, name }) => ({ role: role.value, name: name?.value ?? "" }));
}

const rowsOf = (fold) =>
  fold.locator("tbody tr").evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));
const numberIn = (text) => Number(text.replace("−", "-").replaceAll(",", ""));

test("maths is MathML in prose, in labels and in the live equation, with its numbers", async ({ page }) => {
  const stage = await open(page, "en/inverse-transform.html#figure=inverse-normal&mean=0.7&u=0.975");
  await expect(stage.locator(".equation math").nth(1)).toContainText(/0\.7.*0\.975/);
  await expect(page.locator('.katex:not(:has(math)), .katex-html:not([aria-hidden="true"])')).toHaveCount(0);
  await expect(stage.locator(".equation math").nth(2)).toContainText("2.66"); // 0.7 + 1.96
  const nodes = await tree(page);
  expect(nodes.filter(({ role }) => role === "MathMLMath").length).toBeGreaterThan(30);
  const names = (wanted) => nodes.filter(({ role }) => role === wanted).map(({ name }) => name.normalize("NFKC"));
  expect(names("slider").sort()).toEqual(["Drag u", "Step", "mean μ =", "spread σ ="]);
  expect(names("region")).toHaveLength(3);
});

test("a step is spoken, and a run only when it stops", async ({ page }) => {
  const stage = await open(page, "en/inverse-transform.html");
  const narrator = page.locator('[aria-live="polite"]');
  await expect(narrator).toBeEmpty();
  await stage.getByRole("button", { name: "One step forward" }).click();
  await expect(narrator).toContainText("Draw 1:");
  await stage.getByLabel("Play speed").selectOption("2");
  await stage.getByRole("button", { name: "Play" }).click();
  await expect.poll(async () => Number(await stage.getAttribute("data-step"))).toBeGreaterThan(20);
  await expect(narrator).toContainText("Draw 1:");
  await stage.getByRole("button", { name: "Pause" }).click();
  await expect(narrator).toHaveText(await stage.locator(".narration").textContent());
});

// Oracle: Φ(0) = 0.5 and Φ(1) = 0.8413, and the weights that the link gives.
test("a chart's table holds what it draws, and is built only when asked for", async ({ page }) => {
  const stage = await open(page, "embed.html#figure=inverse-normal&controls=0");
  const [button, dialog] = [stage.getByRole("button", { name: "Data" }), page.getByRole("dialog")];
  await expect(page.locator("table")).toHaveCount(0);
  await button.press("Enter");
  const curve = dialog.locator("details", { hasText: /^Curve.*\(rows: \d{3}\)/, hasNotText: /^Curve: exact/ });
  for (const summary of await curve.locator("summary").all()) await summary.click();
  await expect(curve.locator("table")).toHaveCount(await curve.count());
  const points = (await rowsOf(curve)).map((row) => row.map(numberIn));
  const nearest = (x) => points.reduce((a, b) => (Math.abs(b[0] - x) < Math.abs(a[0] - x) ? b : a))[1];
  expect(nearest(0)).toBeCloseTo(0.5, 2);
  expect(nearest(1)).toBeCloseTo(0.8413, 1);
  await page.keyboard.press("Escape");
  await expect(button).toBeFocused();

  await run(page, "inverse-discrete", { weights: [3, 1, 4] }, 0);
  await button.click();
  await dialog
    .locator("section")
    .first()
    .locator("details:not([open]) summary")
    .evaluateAll((all) => all.map((summary) => summary.click()));
  await expect
    .poll(async () => (await rowsOf(dialog.locator("section").first())).map((row) => row.slice(0, 2).join(": ")))
    .toEqual(expect.arrayContaining(["1: 0 to 3", "2: 0 to 1", "3: 0 to 4"]));
});

// Oracle: the first planted bar is the top row of five words.
test("a picture of words is one row of its table", async ({ page }) => {
  const stage = await open(page, "embed.html#figure=hdp-guess");
  await stage.getByRole("button", { name: "Data" }).click();
  const bars = page.getByRole("dialog").locator("section").nth(1);
  await expect.poll(() => rowsOf(bars)).toHaveLength(10);
  expect((await rowsOf(bars))[0].at(-1)).toBe(`20 20 20 20 20${"; 0 0 0 0 0".repeat(4)}`);
});

test("every chart of every figure has its tables", async ({ page }) => {
  const stage = await open(page, "embed.html#figure=inverse-normal&lang=ko");
  for (const figure of lessons.flatMap(({ figures }) => figures)) {
    await run(page, figure, {}, 0);
    await expectAt(stage, 0);
    const { charts, tabled, text } = await page.evaluate(() => {
      document.querySelector("[data-tables]")?.click();
      for (const fold of document.querySelectorAll("#tables details")) fold.dispatchEvent(new Event("toggle"));
      const dialog = document.getElementById("tables");
      const count = (selector) => document.querySelectorAll(selector).length;
      const found = { charts: count("chart-host"), tabled: count("#tables section:has(td)"), text: dialog?.textContent ?? "" };
      dialog?.remove();
      return found;
    });
    expect.soft(tabled, figure).toBe(charts);
    expect.soft(text, figure).not.toMatch(/NaN|undefined|@\d/);
  }
});

test("a menu stands for a chart's many buttons", async ({ page }) => {
  const stage = await open(page, "embed.html#figure=lda-exact");
  await stage.getByLabel("Choose a mark").selectOption({ index: 6 });
  await expect(page).toHaveURL(/pair=6/);
});

test("the lab says when its topics are ready, and its charts have tables", async ({ page }) => {
  const tabs = await openFittedLab(page, "en");
  await expect(page.locator("#lab").getByRole("status")).toContainText("The topics are ready. Topics: 4");
  await turnTo(tabs[5]);
  await page.locator('[data-block="groups"]').getByRole("button", { name: "Data" }).click();
  const dots = page.getByRole("dialog").locator("details", { hasText: /^Points/ });
  await dots.locator("summary").click();
  await expect
    .poll(async () => (await rowsOf(dots)).map(([year]) => year))
    .toEqual(["2000", "2001", "2002", "2003", "2004", "2005"]);
});
