// The lab's loader, and marginalia.lab. docs/lab-manual.md describes that API.
import { loadPacked, loadScript, loadText, standalone, toBase64 } from "../assets";
import type { ChartHost } from "../charts";
import { keepFocus } from "../focus";
import { patcher } from "../patch";
import { download, singleFile } from "../save";
import { compile, guardRenders, keepOffline, runWindow, startOrExplain } from "../start";
import { enableTables } from "../tables";
import { keepAreas } from "./areas";
import { Client } from "./client";
import { bundled, listen, named, type Opened } from "./files";
import { Keeper } from "./keeper";

const maxBytes = 150 * 2 ** 20; // as in wasm/lab/read, so that a huge file is refused unread
const root = document.getElementById("lab") as HTMLElement;
const labelsScript = `labels-lab-${document.documentElement.lang}.js`;

function open(client: Client, files: Opened[], options: object = {}, kind: "open" | "vectors" = "open") {
  const size = files.reduce((sum, file) => sum + file.blob.size / (file.name.includes(".marginalia") ? 4 : 1), 0);
  if (size <= maxBytes) return client.call({ kind, text: JSON.stringify(options), files });
  return client.call({
    kind: "tell",
    key: kind === "vectors" ? "too-large-vectors" : "too-large",
    text: `${maxBytes / 2 ** 20}`,
  });
}

async function save(client: Client, what: string): Promise<void> {
  const { json = "", bytes = "" } = await client.call({ kind: "export", text: what });
  if (what !== "page") return download(JSON.parse(json), new Blob([bytes]));
  const packed = ["lab", "lab-worker.js", "sotu-vectors", "charts.js", labelsScript];
  const extra = { project: await toBase64(new Blob([bytes])) };
  download("topics.html", await singleFile({ link: String(Date.now()), loader: "lab.js", packed, extra }));
}

let tabOnShow: Element | null = null;

/** A button such as "Next" turns to another tab, and the keyboard goes on from that tab. */
function followTab(): void {
  const tab = root.querySelector<HTMLElement>('.tabs [aria-current="true"]');
  if (tab !== tabOnShow && root.contains(document.activeElement)) tab?.focus();
  tabOnShow = tab;
}

async function start(): Promise<Client> {
  const keeper = new Keeper(standalone ? `saved-${document.documentElement.dataset.link}` : "lab");
  const [module, script, vectors] = await Promise.all([
    compile("lab"),
    loadText("lab-worker.js"),
    loadText("sotu-vectors"),
    loadScript("charts.js"),
    loadScript(labelsScript),
    keeper.load(),
  ]);
  let show = (_sheet: string) => {};
  const workerAddress = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const client = new Client(module, workerAddress, vectors.slice(vectors.indexOf("\f") + 1), keeper, (sheet) => show(sheet));
  // The worker shows the problems of a call itself. These are the ones that come before a call.
  const openAll = (files: Promise<Opened[]>, kind?: "vectors") =>
    files.then(
      (list) => open(client, list, {}, kind).catch(() => {}),
      (error: Error) => client.send({ kind: "tell", key: "unreadable", text: error.message }),
    );

  const host = {
    labels: marginaliaLabels,
    rendering: false,
    patch: patcher(root),
    connect: (_show: typeof show) => {},
    draw(options: string[]) {
      root.querySelectorAll<ChartHost>("chart-host").forEach((chart, i) => {
        chart.draw(options[i] ?? "{}", false);
      });
      refillAreas();
      restoreFocus();
      followTab();
    },
    set(key: string, text: string) {
      if (["files", "folder", "vectors"].includes(key)) document.getElementById(key)?.click();
      else if (key === "host.bundled") void openAll(bundled(text));
      else if (key === "host.export")
        save(client, text).catch((error: Error) => client.send({ kind: "tell", key: "unreadable", text: error.message }));
      else client.send({ kind: "set", key, text });
    },
  };
  const refillAreas = keepAreas(root, host.set);
  const restoreFocus = keepFocus(root, host);
  guardRenders(root, host);
  enableTables();
  Object.assign(globalThis, { marginaliaLabHost: host });
  show = await runWindow(module, new Promise<typeof show>((connect) => Object.assign(host, { connect })));

  const fresh = Object.keys(keeper.entries).length === 0;
  await client.start().catch(() => {});
  if (standalone && fresh)
    await openAll(loadPacked("project").then(async (file) => [{ name: "project.marginalia", blob: await file.blob() }]));
  listen(openAll);
  keepOffline();
  return client;
}

const started = startOrExplain(root, start);
let previous: Promise<unknown> = Promise.resolve();

/** A script's calls run in turn. */
function inTurn<T>(call: (client: Client) => Promise<T>): Promise<T> {
  const result = previous.then(() => started).then(call);
  previous = result.catch(() => {});
  return result;
}

/** θ comes as float32, so each row is made to sum to 1 again. */
function rows(bytes: Uint8Array, width: number): number[][] {
  const theta = new Float32Array(bytes.buffer);
  return Array.from({ length: theta.length / width }, (_, d) => {
    const row = Array.from(theta.subarray(d * width, (d + 1) * width));
    const sum = row.reduce((a, b) => a + b);
    return row.map((share) => share / sum);
  });
}

const numbersAsText = (_: string, value: unknown) => (typeof value === "number" ? String(value) : value);

Object.assign(globalThis, {
  marginalia: {
    ready: started.then(() => {}),
    lab: {
      open: (files: Iterable<File>, options = {}) =>
        inTurn(async (client) => JSON.parse((await open(client, [...files].map(named), options)).json ?? "")),
      fit: (settings = {}) =>
        inTurn(async (client) => {
          const { json = "", bytes = new Uint8Array() } = await client.call({
            kind: "fit",
            text: JSON.stringify(settings, numbersAsText),
          });
          const summary = JSON.parse(json);
          return { ...summary, docTopics: rows(bytes, summary.topWords.length) };
        }),
    },
  },
});
