// The worker's side of the engine. The build inlines this, since file:// allows only Blob workers.
import { decompress } from "fzstd";
import { runGo } from "./runtime";

export type ToWorker =
  | { module: WebAssembly.Module; labels: Labels }
  | { corpus: string; bytes: Uint8Array }
  | { exercise: string; seed: number }
  | { resting: boolean }
  | { request: string };

export type FromWorker = string | { exercise: string; question: string };

// A message to ourselves lets a newer request in, without the delay of a timer.
let resting = false;
let held = false;
const turn = new MessageChannel();
turn.port1.onmessage = () => {
  held = resting;
  if (!resting) marginaliaPort.work?.();
};

let ready: () => void;
const started = new Promise<void>((resolve) => {
  ready = resolve;
});

self.onunhandledrejection = (event) => reportError(event.reason);

self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  if ("module" in data) {
    globalThis.marginaliaPort = {
      labels: data.labels,
      ready,
      post: (reply) => postMessage(reply),
      later: () => turn.port2.postMessage(0),
    };
    const stopped = await runGo(data.module).catch((error: unknown) => error);
    reportError(stopped ?? new Error("exit"));
    return;
  }
  if ("resting" in data) {
    resting = data.resting;
    if (held && !resting) turn.port2.postMessage(0);
    held &&= resting;
    return;
  }
  await started;
  if ("corpus" in data) marginaliaPort.corpus?.(data.corpus, decompress(data.bytes));
  else if ("exercise" in data)
    postMessage({ exercise: data.exercise, question: marginaliaPort.pose?.(data.exercise, data.seed) });
  else marginaliaPort.request?.(data.request);
};
