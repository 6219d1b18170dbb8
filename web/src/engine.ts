// The page's side of the worker: starts it, feeds it corpora, and replaces it if it dies.
import workerSource from "worker.txt";
import { loadPacked, standalone } from "./assets";
import type { FromWorker, ToWorker } from "./worker";

export interface Listener {
  receive(reply: string): void;
  fail(label: string, detail: string): void;
  exercise(action: string, id: string, text: string): void;
}

const workerAddress = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));

export class Engine {
  listener?: Listener;
  private worker?: Worker;
  private corpora = new Map<string, Promise<void>>();
  private newest = "";
  private resting = false;

  /** The worker starts at once, so that it is waiting when the module arrives. */
  constructor(private module: Promise<WebAssembly.Module>) {
    this.start();
  }

  async send(request: string, corpus: string): Promise<void> {
    this.newest = request;
    try {
      if (corpus) await this.provide(corpus);
      this.post({ request });
    } catch {
      this.corpora.delete(corpus);
      if (request === this.newest) this.listener?.fail(standalone ? "corpus-unsaved" : "corpus", corpus);
    }
  }

  /** Holds any work in hand, or lets it go on. */
  rest(resting: boolean): void {
    if (resting !== this.resting) this.worker?.postMessage({ resting } satisfies ToWorker);
    this.resting = resting;
  }

  pose(exercise: string, seed: number): void {
    this.post({ exercise, seed });
  }

  private provide(corpus: string): Promise<void> {
    const sent = this.corpora.get(corpus) ?? this.load(corpus);
    this.corpora.set(corpus, sent);
    return sent;
  }

  private async load(corpus: string): Promise<void> {
    const bytes = new Uint8Array(await (await loadPacked(corpus)).arrayBuffer());
    this.post({ corpus, bytes }, [bytes.buffer]);
  }

  private post(message: ToWorker, transfer: Transferable[] = []): void {
    (this.worker ?? this.start()).postMessage(message, transfer);
  }

  private start(): Worker {
    const worker = new Worker(workerAddress);
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (typeof data === "string") this.listener?.receive(data);
      else this.listener?.exercise("posed", data.exercise, data.question);
    };
    worker.onerror = (event) => {
      worker.terminate();
      this.worker = undefined;
      this.corpora.clear();
      this.listener?.fail("worker", event.message ?? "");
    };
    // The loader reports a module that fails.
    this.module.then(
      (module) => worker.postMessage({ module, labels: marginaliaLabels } satisfies ToWorker),
      () => {},
    );
    this.worker = worker;
    this.resting = false;
    return worker;
  }
}
