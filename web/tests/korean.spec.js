import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, expectAt, fromFile, open, run, saveBy, stageOf, test } from "./site.js";

const hangul = /[가-힣]/;

async function switchTo(page, lang) {
  await page.locator("[data-switch]").click();
  await expect(page.locator("html")).toHaveAttribute("lang", lang);
  await page.waitForLoadState();
  await page.evaluate(() => marginalia.ready);
}

/** Checks that Chromium drew an element's Hangul with a font of ours, whatever the system has. */
async function expectOurFont(page, selector) {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("DOM.enable");
  await cdp.send("CSS.enable");
  const drawnWith = async () => {
    const { root } = await cdp.send("DOM.getDocument");
    const { nodeId } = await cdp.send("DOM.querySelector", { nodeId: root.nodeId, selector });
    const { fonts } = await cdp.send("CSS.getPlatformFontsForNode", { nodeId });
    return fonts.map((font) => (font.isCustomFont ? font.familyName : "the system's")).join();
  };
  // A redraw can replace the node between those calls, and toPass tries again after an error.
  await expect(async () => expect(await drawnWith()).toMatch(/^(?!.*system).*Noto Sans KR/)).toPass({ timeout: 30_000 });
}

/** Types syllables as an input method does: each is composed in stages, and then committed. */
async function compose(page, syllables, meanwhile) {
  const cdp = await page.context().newCDPSession(page);
  for (const stages of syllables) {
    for (const text of stages) {
      await cdp.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
      await meanwhile();
    }
    await cdp.send("Input.insertText", { text: stages.at(-1) });
  }
}

test("the switch keeps every changed figure, its corpus and its numbers, and the exercises", async ({ page }) => {
  const stage = await open(page, "en/lda-gibbs.html?set=7");
  await run(page, "lda-gibbs-token", { seed: 5 }, 9);
  const english = await run(page, "lda-gibbs", { topics: 4 }, 2);
  await switchTo(page, "ko");
  await expect(page).toHaveURL(/ko\/lda-gibbs.html\?set=7#figure=lda-gibbs&seed=1&step=2&corpus=sotu&topics=4/);
  await expectAt(stage, 2);
  await expect(stage.locator(".narration")).toHaveText(hangul);
  await expect(page.locator("[data-exercise]").first()).toHaveAttribute("data-seed", "7");
  await page.evaluate(() => scrollTo(0, 0));
  await expectAt(stage, 9);
  expect(await run(page, "lda-gibbs", { topics: 4, corpus: "sotu" }, 2)).toEqual(english);

  const korean = await run(page, "lda-gibbs", {}, 200);
  expect(korean.values.documents).toBe(144);
  await switchTo(page, "en");
  await expectAt(stage, 200);
  await expect(stage.locator(".panels")).toContainText("금리");
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("English pages load nothing Korean, and the offline copy gains Korean with a visit", async ({ page, context }) => {
    const korean = /[/-]ko[/.-]/;
    const asked = [];
    context.on("request", (request) => asked.push(request.url()));
    const kept = () =>
      page.evaluate(async () => {
        const names = await caches.keys();
        return names.length ? (await (await caches.open(names[0])).keys()).map((request) => request.url).join(" ") : "";
      });
    await open(page, "index.html");
    await expectOurFont(page, "[data-switch]");
    await page.evaluate(() => navigator.serviceWorker.ready);
    expect(await kept()).toContain("en/lab.html");
    expect([...asked, await kept()].filter((url) => korean.test(url))).toEqual([]);

    await switchTo(page, "ko");
    await expectOurFont(page, "h1");
    expect(await page.evaluate(() => performance.getEntriesByType("resource").map((entry) => entry.name))).not.toContainEqual(
      expect.stringContaining("full-ko"),
    );
    await expect.poll(kept, { timeout: 20_000 }).toContain("ko/lab.html");
  });
});

test("an embed takes its link's language, and Hangul reaches its charts and pictures", async ({ page }) => {
  const stage = await open(page, `${fromFile}embed.html#figure=ctm-speeches&lang=ko`);
  await expect(page.locator("html")).toHaveAttribute("lang", "ko");
  await expect(stage.locator("chart-host text", { hasText: "기상청" })).toBeVisible();
  await stage.getByRole("button", { name: "공유" }).click();
  const svg = await saveBy(page, "그림(SVG)");
  expect(readFileSync(svg, "utf8")).toContain("기상청");
  const png = await saveBy(page, "그림(PNG)");
  // The PNG must show the same letters as the SVG does once its fonts have loaded.
  const ink = await page.evaluate(
    async (sources) => {
      const inks = sources.map(async (src) => {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        const pen = new OffscreenCanvas(2400, Math.round((2400 * image.height) / image.width)).getContext("2d");
        const draw = () => pen.drawImage(image, 0, 0, pen.canvas.width, pen.canvas.height);
        draw();
        await new Promise((settled) => setTimeout(settled, 500)); // Late fonts arrive after the first drawing.
        draw();
        return pen.getImageData(0, 0, 2400, pen.canvas.height - 2).data.reduce((sum, value) => sum + value);
      });
      return Promise.all(inks);
    },
    [`data:image/svg+xml;base64,${readFileSync(svg, "base64")}`, `data:image/png;base64,${readFileSync(png, "base64")}`],
  );
  expect(ink[1]).toBe(ink[0]);
  await page.goto(pathToFileURL(svg).href);
  await page.getByText("기상청").evaluate((text) => text.setAttribute("id", "word"));
  await expectOurFont(page, "#word");
});

test("an English page saves a Korean figure that carries its own font", async ({ page, context }) => {
  const stage = await open(page, "en/inverse-transform.html#figure=inverse-normal&step=3");
  await stage.getByRole("button", { name: "Share" }).click();
  await page.getByLabel("Language").selectOption("ko");
  await expect(page.frameLocator("dialog iframe").locator(".narration")).toHaveText(hangul);
  const path = await saveBy(page, "Save the figure");
  await context.setOffline(true);
  await expectAt(await open(page, pathToFileURL(path).href), 3);
  await expect(stageOf(page).locator(".narration")).toHaveText(hangul);
  await expectOurFont(page, ".stage-title");
});

test("composing in a field survives a playing figure, and its Enter commits nothing", async ({ page }) => {
  const stage = await open(page, "ko/inverse-transform.html#figure=inverse-discrete&autoplay=1");
  const field = stage.locator("textarea").first();
  await field.fill("");
  await compose(page, ["ㅎ하한"], async () => {
    await field.dispatchEvent("keydown", { key: "Enter", isComposing: true });
    await stage.evaluate(() => marginaliaHost.connected.then((app) => app.key("ArrowRight")));
    await expect(stage).toHaveAttribute("data-state", /ready|playing/);
    await expect(stage.locator(".notice")).toHaveCount(0);
  });
  await expect(field).toHaveValue("한");
  await field.press("Enter");
  await expect(stage.locator(".notice")).toContainText("“한”");
});

test("the lab fits Korean, takes a composed name, and keeps both over a switch and in a saved page", async ({
  page,
  context,
}) => {
  const press = (name) => page.getByRole("button", { name }).first().click();
  await open(page, "ko/lab.html");
  await press("가상의 단신");
  await expect(page.locator("#lab")).toContainText("문서 144개");
  const fit = () => page.evaluate(() => marginalia.lab.fit({ topics: 12, iterations: 100 }));
  expect((await fit()).topWords.flat()).toEqual(expect.arrayContaining(["금리", "투수", "위성"]));
  await press("4 토픽");
  const name = page.getByLabel("붙일 이름");
  await name.fill("");
  // 뷁 is in no lesson, so it needs the full font. Each stage is followed by a render.
  const rerender = () => page.evaluate(() => marginaliaLabHost.set("view.order", "size"));
  await compose(page, ["ㄱ그금", "ㅂ뷀뷁"], rerender);
  await name.press("Enter");
  await expect(page.getByText("금뷁").first()).toBeVisible();

  await switchTo(page, "en");
  await press("4 Topics");
  await expect(page.getByLabel("Your name for it")).toHaveValue("금뷁");
  await press("Take away");
  const path = await saveBy(page, "Save as one HTML page");
  await context.setOffline(true);
  await open(page, pathToFileURL(path).href);
  await press("4 Topics");
  await page
    .getByText("금뷁")
    .first()
    .evaluate((cell) => cell.setAttribute("id", "named"));
  await expectOurFont(page, "#named");
});
