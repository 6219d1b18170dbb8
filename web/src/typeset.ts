// The site generator's helper in Node. Each line of input is a job, and each line of output its result.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { Zstd } from "@hpcc-js/wasm-zstd";
import { init } from "echarts/core";
import katex from "katex";
import { Drawing } from "./drawing";
import { readOption } from "./given";
import { complete, em } from "./option";
import { runGo } from "./runtime";

type Job =
  | { kind: "maths"; tex: string; display: boolean }
  | { kind: "chart"; option: string; width: number; height: number }
  | { kind: "engine"; path: string; labels: Labels }
  | { kind: "corpus"; name: string; text: string }
  | { kind: "pack"; base64: string; level: number }
  | { kind: "subset"; base64: string; text: string }
  | { kind: "question"; exercise: string }
  | { kind: "frame"; request: string };

// It reads its wasm from its own folder, so it cannot be bundled.
const subsetFont: typeof import("subset-font") = createRequire(resolve("web/package.json"))("subset-font");

let posted: (reply: string) => void;

function maths(tex: string, displayMode: boolean): string {
  const macros = { "\\role": "\\htmlClass{role-#1}{#2}" };
  return katex.renderToString(tex, { displayMode, macros, strict: false, trust: ({ command }) => command === "\\htmlClass" });
}

function chart(option: string, width: number, height: number): string {
  const picture = init(null, null, { renderer: "svg", ssr: true, width: width * em, height: height * em });
  const given = readOption(option);
  picture.setOption(complete(given, false));
  new Drawing(picture).draw(given, false);
  const svg = picture.renderToSVGString();
  picture.dispose();
  // Drop what only a live chart needs, and keep clip paths from clashing with a live chart's.
  return svg
    .replace(/<style[\s\S]*<\/style>| (class|ecmeta_\w+|pointer-events)="[^"]*"/g, "")
    .replace(/(id="|url\(#)/g, "$1still-");
}

// As a stream, the engine comes out 1% smaller than in one call.
async function pack(bytes: Uint8Array, level: number): Promise<Buffer> {
  const zstd = await Zstd.load();
  zstd.reset();
  zstd.setCompressionLevel(level);
  return Buffer.concat([zstd.compressChunk(bytes), zstd.compressEnd()]);
}

// Frames come from the shipped binary, because exp and log differ in the last bit on other targets.
async function startEngine(path: string, labels: Labels): Promise<string> {
  const module = await WebAssembly.compile(readFileSync(path));
  await new Promise<void>((ready) => {
    const post = (reply: string) => reply.includes('"Done":true') && posted(reply);
    globalThis.marginaliaPort = { labels, ready, post, later: () => setImmediate(() => marginaliaPort.work?.()) };
    void runGo(module);
  });
  return "";
}

async function perform(job: Job): Promise<string> {
  switch (job.kind) {
    case "maths":
      return maths(job.tex, job.display);
    case "chart":
      return chart(job.option, job.width, job.height);
    case "engine":
      return startEngine(job.path, job.labels);
    case "corpus":
      marginaliaPort.corpus?.(job.name, new TextEncoder().encode(job.text));
      return "";
    case "pack":
      return (await pack(Buffer.from(job.base64, "base64"), job.level)).toString("base64");
    case "subset":
      return (await subsetFont(Buffer.from(job.base64, "base64"), job.text, { targetFormat: "woff2" })).toString("base64");
    case "question":
      return marginaliaPort.pose?.(job.exercise, 1) ?? "";
    case "frame":
      return new Promise((reply) => {
        posted = reply;
        marginaliaPort.request?.(job.request);
      });
  }
}

async function serve(): Promise<void> {
  for await (const line of createInterface({ input: process.stdin })) {
    const answer = await perform(JSON.parse(line)).then(
      (result) => ({ result }),
      (error: Error) => ({ error: error.message }),
    );
    process.stdout.write(`${JSON.stringify(answer)}\n`);
  }
  process.exit();
}

void serve();
