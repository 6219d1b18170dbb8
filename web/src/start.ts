// What the lessons and the lab both do to start a wasm binary in the window.
import "vugu-renderer";
import { loadPacked, siteRoot, unpacked } from "./assets";
import { runGo } from "./runtime";

export async function compile(name: string): Promise<WebAssembly.Module> {
  const response = new Response(unpacked(await loadPacked(name)), { headers: { "Content-Type": "application/wasm" } });
  return WebAssembly.compileStreaming(response);
}

/** Runs the binary until it has connected to its host. */
export async function runWindow<T>(module: WebAssembly.Module, connected: Promise<T>): Promise<T> {
  // vugu starts by passing its script to eval, which a content security policy forbids. That script is already here.
  const original = Reflect.get(globalThis, "eval");
  Reflect.set(globalThis, "eval", () => {});
  const stopped = runGo(module).then(() => Promise.reject(new Error("exit")));
  return Promise.race([connected, stopped]).finally(() => Reflect.set(globalThis, "eval", original));
}

/** Keeps events that a render causes from reaching vugu, which they would deadlock. */
export function guardRenders(root: HTMLElement, host: { rendering: boolean }): void {
  for (const type of ["change", "input"]) {
    root.addEventListener(type, (event) => host.rendering && event.stopPropagation(), true);
  }
}

/** Starts, or says on the page why it cannot. The prose and the stills stay. */
export async function startOrExplain<T>(root: HTMLElement, start: () => Promise<T>): Promise<T> {
  let lacking = (["WebAssembly", "Worker", "TransformStream"] as const).find((need) => !globalThis[need]) as string | undefined;
  let failure = "";
  if (!lacking) {
    try {
      return await start();
    } catch (error) {
      failure = (error as Error).message;
      if (error instanceof WebAssembly.CompileError) lacking = "WebAssembly SIMD";
    }
  }
  const trouble = document.getElementById("trouble") as HTMLElement;
  trouble.textContent = (trouble.dataset[lacking ? "unsupported" : "engineLoad"] ?? "").replace("@1", () => lacking ?? failure);
  trouble.hidden = false;
  root.dataset.state = "error";
  document.documentElement.classList.remove("scripted");
  throw new Error(trouble.textContent);
}

/** Where there can be no service worker, as on file:// or in a sandbox, there is nothing to keep. */
export function keepOffline(): void {
  const script = siteRoot?.protocol.startsWith("http") && isSecureContext && origin !== "null" && new URL("offline.js", siteRoot);
  if (script) setTimeout(() => navigator.serviceWorker?.register(script).catch(() => {}), 1000);
}
