// The lessons: loading, and a long playback.
import { memory } from "./browser.js";
import { median, table } from "./report.js";

export async function loading(site, { runs }) {
  const loads = [];
  for (let i = 0; i < runs; i++)
    await site.withTab({}, async (page) => {
      const network = await page.context().newCDPSession(page);
      await page.goto(`${site.address.replace("127.0.0.1", "localhost")}NOTICES.txt`); // This wakes the browser, and caches nothing of the site.
      await network.send("Network.enable");
      await network.send("Network.emulateNetworkConditions", {
        offline: false,
        latency: 20,
        downloadThroughput: 10e6 / 8,
        uploadThroughput: -1,
      });
      await page.goto(`${site.address}en/inverse-transform.html`, { waitUntil: "commit" });
      await page.waitForFunction(() => globalThis.marginalia);
      const [live, readable, bytes] = await page.evaluate(async () => {
        await marginalia.ready;
        const sizes = ["navigation", "resource"].flatMap((type) =>
          performance.getEntriesByType(type).map((file) => file.transferSize),
        );
        return [
          performance.now(),
          performance.getEntriesByName("first-contentful-paint")[0].startTime,
          sizes.reduce((a, b) => a + b),
        ];
      });
      loads.push([readable / 1000, live / 1000, bytes / 1e6]);
    });
  table(
    ["First lesson at 10 Mbit/s: readable, s", "live, s", "MB until live"],
    [[0, 1, 2].map((i) => median(loads.map((load) => load[i])))],
  );
}

export async function playback(site, { minutes, only }) {
  await site.withTab({ path: `embed.html#figure=${only || "lda-gibbs"}` }, async (page) => {
    const [rows, session] = [[], await page.context().newCDPSession(page)];
    for (let minute = 1; minute <= Number(minutes); minute++) {
      for (const end = Date.now() + 60_000; Date.now() < end; await page.waitForTimeout(500))
        if ((await page.locator("[data-figure]").getAttribute("data-state")) === "ready")
          await page.getByRole("button", { name: /^Play/ }).click();
      const before = await memory(page);
      await session.send("HeapProfiler.collectGarbage");
      rows.push([String(minute), before.now, (await memory(page)).now]);
    }
    table(["Minutes of playback", "resident MB", "after the browser collects garbage"], rows);
  });
}
