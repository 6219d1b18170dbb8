// What the lessons and the lab both do to start a wasm binary in the window.
import "vugu-renderer";
import { loadPacked, siteRoot, unpacked } from "./assets";
import { fill } from "./labels";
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
  // The window keeps little, so by default it would collect garbage every few frames.
  const stopped = runGo(module, { GOGC: "500" }).then(() => Promise.reject(new Error("exit")));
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
  // The page carries these two labels itself, but an embed's are in the default language.
  const key = lacking ? "unsupported" : "engine-load";
  const label = globalThis.marginaliaLabels?.[`problem.${key}`] ?? trouble.getAttribute(`data-${key}`);
  trouble.textContent = fill(label, lacking ?? failure);
  trouble.hidden = false;
  root.dataset.state = "error";
  document.documentElement.classList.remove("scripted");
  throw new Error(trouble.textContent);
}

/** Where there can be no service worker, as on file:// or in a sandbox, there is nothing to keep. */
export function keepOffline(): void {
  const script = siteRoot?.protocol.startsWith("http") && isSecureContext && origin !== "null" && new URL("offline.js", siteRoot);
  if (!script) return;
  // The query names the languages that this reader has used. Only those translations are kept.
  const register = async () => {
    const present = await navigator.serviceWorker.getRegistration(script);
    const worker = present?.installing ?? present?.active;
    if (worker && present?.scope === siteRoot?.href) script.search = new URL(worker.scriptURL).search;
    if (document.documentElement.lang !== "en") script.searchParams.set(document.documentElement.lang, "");
    await navigator.serviceWorker.register(script);
  };
  setTimeout(() => register().catch(() => {}), 1000);
}
