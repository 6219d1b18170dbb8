// The page's side of the lab's worker: calls and their answers, and a restart if it dies.
import { fill } from "../labels";
import type { Opened } from "./files";
import { Helpers } from "./helpers";
import type { Keeper } from "./keeper";
import type { Answer, Call, NamedBytes, Setup } from "./worker";

type Unread = Omit<Call, "files"> & { files?: Opened[] };

/** Files are read here, because on file:// WebKit lets no worker read a Blob. */
async function read(call: Unread): Promise<Call> {
  const files: NamedBytes[] = [];
  try {
    for (const { name, blob } of call.files ?? []) files.push({ name, bytes: new Uint8Array(await blob.arrayBuffer()) });
  } catch (error) {
    return { kind: "tell", id: call.id, key: "unreadable", text: (error as Error).message };
  }
  return { ...call, files };
}

interface Waiting {
  resolve(answer: Answer): void;
  reject(error: Error): void;
}

export class Client {
  private worker!: Worker;
  private waiting = new Map<number, Waiting>();
  private held: Answer[] = [];
  private calls = 0;
  private restored = false;
  private keeping: Promise<unknown> = Promise.resolve();
  private sending = Promise.resolve();
  private complained = false;
  private helpers = new Helpers(
    () => this.spawn(),
    (id, bytes) => this.worker.postMessage({ kind: "answer", id, text: "", bytes } satisfies Call, [bytes.buffer]),
  );

  constructor(
    private module: WebAssembly.Module,
    private workerAddress: string,
    private vectors: string,
    private keeper: Keeper,
    private show: (sheet: string) => void,
  ) {}

  /** Starts a worker on the work that was kept. */
  async start(reason = ""): Promise<void> {
    this.worker = this.spawn();
    this.worker.onmessage = ({ data }: MessageEvent<Answer>) => this.receive(data);
    this.worker.onerror = (event) => this.restart(event.message ?? "");
    this.restored = false;
    const files = Object.entries(this.keeper.entries).map(([name, blob]) => ({ name, blob }));
    await this.call({ kind: "restore", text: reason, files });
    this.restored = true;
  }

  send(call: Unread): void {
    document.body.classList.add("working");
    // Calls keep their order while files are read, and one meant for a worker that has died goes to no other.
    const worker = this.worker;
    this.sending = this.sending.then(async () => {
      const ready = await read(call);
      worker.postMessage(ready, ready.files?.map(({ bytes }) => bytes.buffer) ?? []);
    });
  }

  call(call: Unread): Promise<Answer> {
    return new Promise((resolve, reject) => {
      this.waiting.set(++this.calls, { resolve, reject });
      this.send({ ...call, id: this.calls });
    });
  }

  private spawn(): Worker {
    const worker = new Worker(this.workerAddress);
    worker.postMessage({
      module: this.module,
      labels: marginaliaLabels,
      vectors: this.vectors,
      lang: document.documentElement.lang,
      cores: Math.min(navigator.hardwareConcurrency, 4), // More gain little, and each takes memory.
    } satisfies Setup);
    return worker;
  }

  private restart(reason: string): void {
    this.helpers.dismiss();
    this.worker.terminate();
    const error = new Error(fill(marginaliaLabels["lab.problem.restarted"], reason));
    for (const { reject } of this.waiting.values()) reject(error);
    this.waiting.clear();
    this.held = [];
    // If the kept work is what kills it, start without. That work stays stored until other work replaces it.
    if (!this.restored && Object.keys(this.keeper.entries).length === 0) return;
    if (!this.restored) this.keeper.entries = {};
    this.start(reason).catch(() => {});
  }

  private receive(answer: Answer): void {
    if (answer.errand) this.helpers.send(answer.errand, answer.bytes);
    if (answer.idle) this.helpers.dismiss();
    if (answer.errand || answer.idle) return;
    if (answer.keep) {
      this.keeping = this.keeper.keep(answer.keep).catch((error: Error) => {
        if (!this.complained) this.send({ kind: "tell", key: "not-kept", text: error.name });
        this.complained = true;
      });
    }
    if (answer.sheet) {
      document.body.classList.remove("working");
      this.show(answer.sheet);
    }
    if (answer.id) this.held.push(answer);
    if (answer.afterSheet) return;
    // A call is answered once its result is on the page and safely kept.
    for (const { id = 0, error, ...result } of this.held.splice(0)) {
      const waiting = this.waiting.get(id);
      this.waiting.delete(id);
      void this.keeping.then(() => (error ? waiting?.reject(new Error(error)) : waiting?.resolve(result)));
    }
  }
}
