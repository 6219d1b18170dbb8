// More workers, which run the lab worker's errands on other cores.
import type { Answer, Call } from "./worker";

export class Helpers {
  private all: Worker[] = [];
  private idle: Worker[] = [];

  /** @param answer gets no bytes if a helper has died */
  constructor(
    private spawn: () => Worker,
    private answer: (ticket: number, bytes: Uint8Array<ArrayBuffer>) => void,
  ) {}

  send(ticket: number, bytes = new Uint8Array()): void {
    const worker = this.idle.pop() ?? this.spawn();
    if (!this.all.includes(worker)) this.all.push(worker);
    worker.onmessage = ({ data }: MessageEvent<Answer>) => {
      this.idle.push(worker);
      this.answer(ticket, data.bytes ?? new Uint8Array());
    };
    worker.onerror = (event) => {
      event.preventDefault();
      this.answer(ticket, new Uint8Array());
    };
    worker.postMessage({ kind: "errand", id: ticket, text: "", bytes } satisfies Call, [bytes.buffer]);
  }

  dismiss(): void {
    for (const worker of this.all.splice(0)) worker.terminate();
    this.idle = [];
  }
}
