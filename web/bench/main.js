// The benchmark. docs/speed.md gives its method and its latest results.
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { Site } from "./browser.js";
import { figures } from "./figures.js";
import { lab, limits } from "./lab.js";
import { cores, peers } from "./models.js";
import { loading, playback } from "./pages.js";

const parts = { peers, cores, loading, figures, lab, limits, playback };
const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    corpus: { type: "string" },
    shape: { type: "string", default: "as-is" },
    topics: { type: "string", default: "20,100" },
    runs: { type: "string", default: "3" },
    minutes: { type: "string", default: "10" },
    only: { type: "string", default: "" },
  },
});
const chosen = positionals.length ? positionals : Object.keys(parts).filter((name) => name !== "playback");
const unknown = chosen.find((name) => !Object.hasOwn(parts, name));
if (unknown) {
  console.error(`There is no part “${unknown}”. The parts are ${Object.keys(parts).join(", ")}.`);
  process.exit(2);
}

await Site.serve(async (site) => {
  console.log(`${cpus()[0].model}, ${cpus().length} cores; Chromium ${await site.version()}`);
  for (const name of chosen) {
    console.log(`\n## ${name}\n`);
    await parts[name](site, { ...options, topics: options.topics.split(",").map(Number), runs: Number(options.runs) });
  }
});
