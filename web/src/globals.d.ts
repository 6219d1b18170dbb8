// What the separately loaded scripts, and Go, hand to each other.

declare module "*.txt" {
  const text: string;
  export default text;
}

/** vugu's script for the window, which the build takes from its module. */
declare module "vugu-renderer";

/** The parts of jschardet that lab/encoding.ts is built from. */
declare module "jschardet-modules/chardet.js" {
  export const detect: typeof import("jschardet").chardet.detect;
}
declare module "jschardet-modules/pipeline/orchestrator.js" {
  export const _internal: { fillLanguages(bytes: Uint8Array, results: unknown[]): unknown[] };
}
declare module "jschardet-modules/runtime/decompress.browser.js" {
  export function decompress(bytes: Uint8Array): Uint8Array;
}

/** The Go runtime's own loader, which the build takes from the toolchain. */
declare module "wasm_exec";
declare class Go {
  env: Record<string, string>;
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

type Labels = Record<string, string>;

/** The Go side of the worker adds request, corpus, pose and work: see wasm/worker. */
interface Port {
  labels: Labels;
  ready(): void;
  post(reply: string): void;
  later(): void;
  request?(json: string): void;
  corpus?(name: string, bytes: Uint8Array): void;
  pose?(exercise: string, seed: number): string;
  work?(): void;
}

declare var marginaliaAhead: Map<string, Promise<Response>> | undefined;
declare var marginaliaLabels: Labels;
declare var marginaliaPacked: Record<string, string>;
declare var marginaliaPort: Port;
declare var marginaliaHost: import("./host").Host;
declare var marginalia: import("./api").Api;
