import { readFileSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, expectAt, fromFile, host, open, run, saveBy, stageOf, test } from "./site.js";

async function share(page, address) {
  const stage = await open(page, address);
  await expect(stage).toHaveAttribute("data-state", "ready");
  const shown = await stage.locator(".narration").textContent();
  await stage.getByRole("button", { name: "Share" }).click();
  return { dialog: page.getByRole("dialog"), shown };
}

const moment = "figure=normal-gamma&seed=1&step=3&data=1,2,4&v=1";

test("on a hosted site, the link and the snippet lead, and both open this moment", async ({ page, context, site }) => {
  const hosted = "https://course.example/";
  await context.route(`${hosted}**`, async (route) =>
    route.fulfill({ response: await route.fetch({ url: route.request().url().replace(hosted, site) }) }),
  );
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const { dialog, shown } = await share(page, `${hosted}en/normal-gamma.html#${moment}`);
  await expect(dialog.getByRole("heading", { level: 3 }).first()).toHaveText("Link");
  await dialog.locator('[data-copy="link"]').click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${hosted}en/normal-gamma.html#${moment}`);

  for (const box of await dialog.getByRole("checkbox").all()) {
    if (!["plane", "climb", "play", "on"].includes(await box.inputValue())) await box.uncheck();
  }
  await dialog.getByLabel("Theme").selectOption("dark");
  const preview = page.frameLocator("dialog iframe");
  await expect(preview.locator(".panel")).toHaveCount(2);
  await expect(preview.locator("html")).toHaveCSS("color-scheme", "dark");

  await host(page, hosted, await dialog.locator("textarea").inputValue());
  const embed = stageOf(page.frameLocator("iframe"));
  await expectAt(embed, 3);
  await expect(embed.locator(".narration")).toHaveText(shown);
  await expect(embed.locator(".control")).toHaveCount(0);
  await embed.locator('[data-action="step"]').click();
  await expect.poll(() => page.frames()[1].url()).toMatch(/step=4.*theme=dark&controls=play&panels=plane,climb$/);
});

for (const from of ["a server", "file://"]) {
  test(`a figure saved from ${from} runs offline from another folder, and in a sandbox`, async ({ page, context, site }) => {
    const { dialog, shown } = await share(page, `${from === "file://" ? fromFile : site}en/normal-gamma.html#${moment}`);
    await expect(dialog.getByRole("heading", { level: 3 }).first()).toHaveText("One file");
    const snippet = await dialog.locator("textarea").inputValue();
    const path = await saveBy(page, "Save the figure");
    console.log(`a saved figure has ${statSync(path).size} bytes`);
    expect(statSync(path).size).toBeLessThanOrEqual(3_500_000);

    await context.setOffline(true);
    const requests = [];
    page.on("request", (request) => request.url().startsWith("file:") && requests.push(request.url()));
    const stage = await open(page, pathToFileURL(path).href);
    await expectAt(stage, 3);
    await expect(stage.locator(".narration")).toHaveText(shown);
    expect(requests).toHaveLength(1);

    await host(page, new URL(".", pathToFileURL(path)).href, snippet.replace("<iframe", '<iframe sandbox="allow-scripts"'));
    const framed = stageOf(page.frameLocator("iframe"));
    await expectAt(framed, 3);
    await framed.locator('[data-action="step"]').click();
    await expectAt(framed, 4);
  });
}

test("a saved lesson keeps its prose, exercises and text, and can itself save a figure", async ({ page, context }) => {
  await share(page, "en/lda-gibbs.html#figure=lda-gibbs-token&step=5");
  const path = await saveBy(page, "Save the whole lesson");
  await context.setOffline(true);
  const stage = await open(page, pathToFileURL(path).href);
  await expectAt(stage, 5);
  await expect(page.getByRole("heading", { name: "Derive the equation" })).toBeVisible();
  await expect(page.locator("[data-exercise][data-seed]").first()).toBeAttached();
  await expect(page.locator('a[href]:not([href^="#"])')).toHaveCount(0);

  await run(page, "lda-gibbs", { topics: 5 }, 4);
  await stage.getByRole("button", { name: "Share" }).click();
  const figure = await open(page, pathToFileURL(await saveBy(page, "Save the figure")).href);
  await expectAt(figure, 4);
  await expect(figure.locator(".card")).toHaveCount(5);
});

test("the picture and the numbers download", async ({ page }) => {
  await share(page, `${fromFile}en/normal-gamma.html#${moment}`);
  const svg = readFileSync(await saveBy(page, "Picture (SVG)"), "utf8");
  expect(svg).toContain("precision τ");
  expect(svg).toContain(">Holding<");
  expect(svg.replace(/<style>.*<\/style>/s, "")).not.toMatch(/var\(--|foreignObject|NaN|<script/);

  const png = readFileSync(await saveBy(page, "Picture (PNG)"));
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 2400]);
  expect(png.length).toBeGreaterThan(100_000);

  const csv = readFileSync(await saveBy(page, "Numbers (CSV)"), "utf8");
  expect(csv).toContain("setting,data,3,4\r\n");
  expect(Number(/^value,m,,(.*)$/m.exec(csv)[1])).toBeCloseTo(7 / 3.5, 12);
});
