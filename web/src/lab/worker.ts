// The lab's worker. Its Go side is wasm/lab/port.go.
import stopLists from "stopwords-iso";
import { runGo } from "../runtime";
import { encodingsOf } from "./encoding";

export interface NamedBytes {
  name: string;
  bytes: Uint8Array;
}

export interface Setup {
  module: WebAssembly.Module;
  labels: Labels;
  lang: string;
  vectors: string;
  cores: number;
}

export interface Call {
  kind: "set" | "restore" | "tell" | "open" | "vectors" | "fit" | "export" | "work" | "errand" | "answer";
  id?: number;
  key?: string;
  text: string;
  files?: NamedBytes[];
  bytes?: Uint8Array<ArrayBuffer>;
}

export interface Answer {
  sheet?: string;
  keep?: Record<string, Blob>;
  id?: number;
  json?: string;
  error?: string;
  bytes?: Uint8Array<ArrayBuffer>;
  afterSheet?: boolean;
  /** The ticket of work, in bytes, for another core. */
  errand?: number;
  /** No fit is running, so no errand is awaited. */
  idle?: boolean;
}

const turn = new MessageChannel();
const segmenters = {
  ja: new Intl.Segmenter("ja", { granularity: "word" }),
  zh: new Intl.Segmenter("zh", { granularity: "word" }),
};

const changed: [string, Blob[]][] = [];

const port = {
  stopLists: JSON.stringify(stopLists),
  detect: (bytes: Uint8Array, lengths: number[]) => JSON.stringify(encodingsOf(bytes, lengths)),
  segment: (run: string) =>
    JSON.stringify([...segmenters[/[ぁ-ヿ]/.test(run) ? "ja" : "zh"].segment(run)].map((part) => part.segment)),
  post: (answer: Answer) => postMessage(answer, { transfer: answer.bytes ? [answer.bytes.buffer] : [] }),
  // Entries to keep leave Go a chunk at a time, as Blobs, which the browser holds outside this tab's memory.
  chunk: new Uint8Array(2 ** 20),
  beginEntry: (name: string) => changed.push([name, []]),
  addChunk: (size: number): unknown => changed.at(-1)?.[1].push(new Blob([port.chunk.subarray(0, size)])),
  postSheet(sheet: string) {
    const entries = changed.splice(0).map(([name, chunks]) => [name, new Blob(chunks)]);
    port.post({ sheet, keep: entries.length ? Object.fromEntries(entries) : undefined });
  },
  later: () => turn.port2.postMessage(0),
  handle: (_call: Call) => {},
};

// Calls are handled strictly in order, and only once the program has started.
let queue: Promise<unknown> = Promise.resolve();
const inTurn = (work: () => unknown) => {
  queue = queue.then(work);
};

function start({ module, lang, ...given }: Setup): Promise<void> {
  const names = new Intl.DisplayNames(lang, { type: "language" });
  return new Promise((ready) => {
    Object.assign(globalThis, {
      marginaliaLabPort: Object.assign(port, { ...given, ready, languageName: (code: string) => names.of(code) ?? code }),
    });
    void runGo(module).then(() => reportError(new Error("exit")));
  });
}

turn.port1.onmessage = () => inTurn(() => port.handle({ kind: "work", text: "" }));
self.onunhandledrejection = (event) => reportError(event.reason);
self.onmessage = ({ data }: MessageEvent<Call | Setup>) =>
  inTurn(() => ("module" in data ? start(data) : port.handle({ files: [], ...data })));
