import { spawnSync } from "node:child_process";
import { copyFileSync, cpSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { dist, expect, expectAt, open, release, run, scratch, serve, test } from "./site.js";

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });
  const stored = (page, count) =>
    expect.poll(() => page.evaluate(async () => navigator.serviceWorker.controller && (await caches.keys()).length)).toBe(count);

  test("one visit keeps the whole site", ({ page }) =>
    serve(
      dirname(dist),
      async (root, stop) => {
        await open(page, root);
        await stored(page, 1);
        stop();
        await open(page, `${root}en/lda-vem.html?set=5`);
        expect((await run(page, "lda-vem", {}, 3)).step).toBe(3);
        await expectAt(await open(page, `${root}embed.html#figure=gibbs-2d&step=9`), 9);
      },
      "dist/",
    ));

  test("a new release is picked up whole, and an open page keeps its own", async ({ page, context }) => {
    const folder = scratch();
    cpSync(dist, folder, { recursive: true });
    const [old] = readdirSync(resolve(folder, "assets"));
    await serve(folder, async (root, stop) => {
      await open(page, `${root}en/lda-gibbs.html`);
      await stored(page, 1);

      renameSync(resolve(folder, "assets", old), resolve(folder, "assets", "newer"));
      for (const name of readdirSync(folder, { recursive: true }).filter((name) => /\.html$|^offline\.js$/.test(name))) {
        const path = resolve(folder, name);
        writeFileSync(
          path,
          readFileSync(path, "utf8")
            .replaceAll(old, "newer")
            .replace(/release="\w+"/, 'release="newer"'),
        );
      }
      const second = await context.newPage();
      const loaded = async () =>
        new Set(
          await second.evaluate(() =>
            performance.getEntriesByType("resource").flatMap((e) => /assets\/(\w+)/.exec(e.name)?.[1] ?? []),
          ),
        );
      await open(second, `${root}en/elbo.html`);
      expect(await loaded()).toEqual(new Set(["newer"]));
      await stored(second, 2);
      await expect
        .poll(() =>
          second.evaluate(
            async () =>
              (await navigator.serviceWorker.ready).active.state === "activated" &&
              !(await navigator.serviceWorker.ready).installing &&
              !(await navigator.serviceWorker.ready).waiting,
          ),
        )
        .toBe(true);

      stop();
      expect((await run(page, "lda-gibbs", {}, 2)).step).toBe(2); // Its text has left the server.
      await open(second, `${root}en/bounds.html`);
      expect(await loaded()).toEqual(new Set(["newer"]));
    });
  });
});

test("the site offers its zip, which runs wherever it is unpacked", async ({ page, context }) => {
  await page.goto("index.html");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Download the whole course" }).click(),
  ]);
  const zip = readFileSync(await download.path());
  expect(zip.equals(readFileSync(resolve(release, "marginalia.zip")))).toBe(true);

  const folder = scratch();
  for (const [name, content] of Object.entries(unzipSync(zip))) {
    mkdirSync(dirname(resolve(folder, name)), { recursive: true });
    writeFileSync(resolve(folder, name), content);
  }
  await context.setOffline(true);
  await open(page, pathToFileURL(resolve(folder, "marginalia/index.html")).href);
  expect((await run(page, "lda-gibbs", {}, 2)).step).toBe(2);
  await expect(page.getByText("Download the whole course")).toHaveCount(0);
  expect(readFileSync(resolve(folder, "marginalia/NOTICES.txt"), "utf8")).toMatch(/vugu[\s\S]*gonum[\s\S]*echarts[\s\S]*katex/);
});

test("the release binary runs by itself, under a policy without unsafe-eval", async ({ page }) => {
  const binary = resolve(scratch(), "marginalia");
  copyFileSync(resolve(release, "marginalia"), binary);
  await serve(
    "",
    async (root) => {
      const policy = (await page.goto(root)).headers()["content-security-policy"];
      expect(policy).toContain("script-src 'self' 'wasm-unsafe-eval';");
      expect((await run(page, "lda-gibbs", {}, 2)).step).toBe(2);
    },
    "",
    binary,
  );
});

test("every link between pages leads somewhere", () => {
  const pages = readdirSync(dist, { recursive: true }).filter((name) => name.endsWith(".html"));
  const broken = pages.flatMap((name) =>
    [...readFileSync(resolve(dist, name), "utf8").matchAll(/<a [^>]*href="(?!http)([^"#]+)/g)]
      .filter(([, target]) => !existsSync(resolve(dist, dirname(name), target)))
      .map(([, target]) => `${name} → ${target}`),
  );
  expect(pages.length).toBeGreaterThan(10);
  expect(broken).toEqual([]);
});

test("a lesson prints with its folds open, its figures as they stand, and no controls", async ({ page }) => {
  await expectAt(await open(page, "en/inverse-transform.html#figure=inverse-normal&step=77"), 77);
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".still").getByText("Draw 77:")).toBeVisible();
  await expect(page.getByText("This minimum exists")).toBeVisible();
  await expect(page.locator(".still:visible")).toHaveCount(3);
  await expect(page.locator(".play-bar:visible, .site-head:visible, .exercise details:visible")).toHaveCount(0);
});

test("the server says so when its port is taken", async ({ site }) => {
  const { status, stderr } = spawnSync(resolve(release, "marginalia"), ["-addr", new URL(site).host], { encoding: "utf8" });
  expect([status, stderr]).toEqual([1, expect.stringContaining("Another program is already using")]);
});
