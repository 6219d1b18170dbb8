// Runs the built site in Chromium, Firefox and WebKit, from a server and from file://, and compares the results.
// docs/browsers.md describes it.
import assert from "node:assert/strict";
import { mkdirSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { browsers } from "./browsers.js";
import { difference } from "./difference.js";
import { plan } from "./plan.js";
import { repository, serve } from "./programs.js";
import { dist } from "./site.js";
import { Tab } from "./tab.js";

const filter = new RegExp(process.argv[2] ?? "");
const checks = plan.filter(({ name }) => filter.test(name));
if (checks.length === 0) throw new Error(`No check matches ${filter}. They are:\n${plan.map(({ name }) => name).join("\n")}`);

const places = new RegExp(process.argv[3] ?? "");
const reference = "chromium server";
const output = resolve(repository, ".cache/engines");
const references = new Map();
const failures = [];
let total = 0;

function folder(...names) {
  mkdirSync(resolve(output, ...names), { recursive: true });
  return resolve(output, ...names);
}

async function attempt({ name, run }, tab, root, where) {
  const started = Date.now();
  try {
    // What a browser leaves of a laptop's screen. It is set each time, since WebKit's download bar takes from it.
    await tab.prepare(1366, 660);
    const result = await run(tab, root);
    assert.deepEqual(await tab.takeFaults(), []);
    if (where === reference) references.set(name, result);
    assert.ok(references.has(name), "It ran, but Chromium left nothing to compare it with.");
    const unlike = difference(result, references.get(name));
    assert.ok(!unlike, `Unlike Chromium from the server: ${unlike}`);
    console.log(`ok    ${where}: ${name} (${((Date.now() - started) / 1000).toFixed(1)} s)`);
  } catch (error) {
    failures.push(`${where}: ${name}`);
    console.log(`FAIL  ${where}: ${name}\n${[error.stack, ...(await tab.takeFaults())].join("\n").replace(/^/gm, "      ")}`);
    await tab.photograph(`failed ${name}`);
  }
}

// A driver that is merely killed leaves its browser running.
let driver;
for (const signal of ["SIGINT", "SIGTERM"])
  process.once(signal, () => Promise.resolve(driver?.quit()).finally(() => process.exit(1)));

rmSync(output, { recursive: true, force: true });
const roots = { server: await serve(dist), file: `${pathToFileURL(dist)}/` };
for (const [engine, launch] of Object.entries(browsers)) {
  for (const [origin, root] of Object.entries(roots)) {
    const where = `${engine} ${origin}`;
    if (where !== reference && !places.test(where)) continue;
    total += checks.length;
    const downloads = folder(`${engine}-${origin}`, "downloads");
    driver = await launch(downloads);
    try {
      console.log(`\n${engine} ${(await driver.getCapabilities()).getBrowserVersion()}, ${root}`);
      const tab = new Tab(driver, downloads, folder(`${engine}-${origin}`));
      for (const check of checks) await attempt(check, tab, root, where);
    } finally {
      await driver.quit();
    }
  }
}

console.log(
  `\n${total - failures.length} of ${total} passed in ${Math.round(process.uptime())} s. Screenshots are in ${output}.`,
);
for (const failure of failures) console.log(`FAIL  ${failure}`);
process.exit(failures.length ? 1 : 0);
