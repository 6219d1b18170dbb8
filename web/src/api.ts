// The scripting API: window.marginalia. docs/scripting.md describes it.
import type { App } from "./host";

type Value = number | string | number[];

interface Result {
  step: number;
  values: Record<string, number | number[]>;
}

export interface Api {
  ready: Promise<void>;
  figures(): unknown[];
  run(figure: string, params?: Record<string, Value>, step?: number): Promise<Result>;
}

export function createApi(started: Promise<App>, want: () => void, reveal: (figure: string) => void): Api {
  let app: App | undefined;
  const ready = started.then((live) => {
    app = live;
  });
  let previous: Promise<unknown> = ready.catch(() => {});

  // A run is a link, so it is checked and shown exactly as a link is.
  async function run(figure: string, params: Record<string, Value>, step: number | undefined): Promise<Result> {
    const live = await started;
    const parts = Object.entries({ ...params, figure, ...(step === undefined ? {} : { step }) });
    const link = parts.map((part) => part.map((text) => encodeURIComponent(String(text))).join("=")).join("&");
    reveal(figure);
    return new Promise((resolve, reject) => {
      live.run(link, (json, message) => (json === null ? reject(new Error(message)) : resolve(JSON.parse(json))));
    });
  }

  return {
    get ready() {
      want();
      return ready;
    },
    figures() {
      if (!app) throw new Error("Await marginalia.ready first.");
      return JSON.parse(app.figures());
    },
    run(figure, params = {}, step = undefined) {
      want();
      const result = previous.then(() => run(figure, params, step));
      previous = result.catch(() => {});
      return result;
    },
  };
}
