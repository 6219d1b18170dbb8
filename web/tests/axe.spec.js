// Every rule of axe-core, on every page: in light English on a laptop, and in dark Korean on a phone.
// AXE=all sees every page in both languages and both themes.
import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import axe from "axe-core";
import { dist, expect, lessons, open, openFittedLab, run, scrollsSideways, test, turnTo, unfold } from "./site.js";

const [laptop, phone] = [
  { width: 1366, height: 660 },
  { width: 320, height: 640 },
];
const views = [
  ["en", "light", laptop],
  ["ko", "dark", phone],
  ...(process.env.AXE === "all"
    ? [
        ["en", "dark", phone],
        ["ko", "light", laptop],
      ]
    : []),
];

async function audit(page, what, within = "html") {
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.evaluate(axe.source);
  const found = await page.evaluate(async (selector) => {
    await document.fonts.ready;
    // Target size is the one rule of WCAG 2.2 AA that axe leaves off. A frame is audited as the embed that it is.
    const options = { rules: { "target-size": { enabled: true } }, resultTypes: ["violations"], iframes: false, preload: false };
    const { violations } = await axe.run(selector, options);
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 130)} ${failureSummary.split("\n")[1]}`),
    );
  }, within);
  expect.soft(found, what).toEqual([]);
  expect.soft(await scrollsSideways(page), `${what} scrolls sideways`).toBe(false);
}

/** axe reads the whole page even to audit a part, and the formulas of the prose are nine tenths of its elements. */
const emptyStaticMaths = (page) =>
  page.evaluate(async () => {
    for (const formula of document.querySelectorAll(".katex:not(#stage *)")) formula.replaceChildren();
    for (const _ of ["layout", "scroll"]) await new Promise(requestAnimationFrame); // The stage follows the page as it shrinks.
  });

for (const [lang, colorScheme, viewport] of views) {
  test.describe(`${lang}, ${colorScheme}, ${viewport.width} px`, () => {
    test.use({ colorScheme, viewport, reducedMotion: "reduce" });

    for (const { page: address, figures } of lessons) {
      const lesson = address.replace("en/", `${lang}/`);
      test(`${lesson} with its folds open, and each of its figures`, async ({ page }) => {
        const stage = await open(page, lesson);
        await unfold(page);
        const specs = await page.evaluate(() => marginalia.figures());
        for (const [i, figure] of figures.entries()) {
          await run(page, figure, {}, Math.min(2, specs.find(({ id }) => id === figure).steps));
          await expect(stage.locator(".narration")).toHaveText(/\S/);
          await audit(page, figure, i === 0 ? "html" : "#stage");
          if (i === 0) await emptyStaticMaths(page);
        }
      });
    }

    test("the articles and guides", async ({ page }) => {
      const others = new Set(["lab.html", "lecture.html", "index.html", ...lessons.map((lesson) => lesson.page.slice(3))]);
      // The guides are in English only.
      for (const name of readdirSync(resolve(dist, "en")).filter((file) => !others.has(file))) {
        await page.goto(`${readdirSync(resolve(dist, lang)).includes(name) ? lang : "en"}/${name}`);
        await unfold(page);
        await audit(page, name);
      }
    });

    test("the home page and the lecture", async ({ page }) => {
      await open(page, lang === "en" ? "index.html" : `${lang}/index.html`);
      await audit(page, "home");
      for (const slide of [0, 1, 3]) {
        await page.goto("about:blank"); // reveal.js writes its address late, which can undo a change of hash.
        await page.goto(`${lang === "en" ? "lecture/index" : `${lang}/lecture`}.html#/${slide}`);
        await expect(page.locator(".slides > section").nth(slide)).toHaveClass(/present/);
        await audit(page, `slide ${slide}`);
      }
    });

    test("an embed, its notice and its dialogs, and a marked exercise", async ({ page }) => {
      const stage = await open(page, `embed.html#figure=inverse-discrete&step=9&lang=${lang}&nonesuch=1`);
      await audit(page, "notice");
      await stage.locator(".notice button").click();
      for (const button of ["[data-tables]", "[data-share]"]) {
        await stage.locator(button).click();
        await unfold(page);
        await audit(page, button);
        await page.keyboard.press("Escape");
      }
      await open(page, `${lang}/inverse-transform.html`);
      const card = page.locator(".exercise:has(input)").first();
      await card.locator("input").fill("-77");
      await card.locator("input").press("Enter");
      await expect(card).toHaveAttribute("data-verdict", "wrong");
      await page.locator(".exercise .choice").first().click();
      await audit(page, "exercises", ".exercise");
    });

    test("each tab of the lab", async ({ page }) => {
      const tabs = await openFittedLab(page, lang);
      expect(tabs).toHaveLength(7);
      for (const tab of tabs) {
        await turnTo(tab);
        await audit(page, await tab.textContent());
      }
    });
  });
}
