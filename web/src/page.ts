// The loader: starts the engine and the stage, and joins them to the page.
import "vugu-renderer";
import { createApi } from "./api";
import { loadPacked, loadScript, siteRoot, unpacked } from "./assets";
import { Engine } from "./engine";
import { Exercises } from "./exercises";
import { type App, Host } from "./host";
import { followHover } from "./lights";
import { enablePresenting, preparePrinting } from "./present";
import { Remote } from "./remote";
import { runGo } from "./runtime";
import { figureInView, followScroll, opening, reveal, stage } from "./scenes";
import { enableSharing } from "./share";
import { turnToStart } from "./sight";

const figureOf = (link: string) => new URLSearchParams(link.replace(/^#/, "")).get("figure");

/** A saved file opens on the moment that it was saved at, unless its address says otherwise. */
const address = () => location.hash || document.documentElement.dataset.link || "";

let want: () => void;
const wanted = new Promise<void>((resolve) => {
  want = resolve;
});

let scrolling: ReturnType<typeof followScroll> | undefined;

function bringIntoView(figure: string | null): void {
  reveal(figure);
  scrolling?.skip();
}

/** Says why the figures cannot run. The prose and the stills stay. */
function giveUp(reason: "unsupported" | "engineLoad", detail: string): never {
  const trouble = document.getElementById("trouble") as HTMLElement;
  trouble.textContent = (trouble.dataset[reason] ?? "").replace("@1", () => detail);
  trouble.hidden = false;
  stage.dataset.state = "error";
  document.documentElement.classList.remove("scripted");
  throw new Error(trouble.textContent);
}

async function compile(): Promise<WebAssembly.Module> {
  const response = new Response(unpacked(await loadPacked("engine")), { headers: { "Content-Type": "application/wasm" } });
  return WebAssembly.compileStreaming(response);
}

/** vugu starts by passing its script to eval, which a content security policy forbids. That script is already here. */
async function withoutEval<T>(start: () => Promise<T>): Promise<T> {
  const original = Reflect.get(globalThis, "eval");
  Reflect.set(globalThis, "eval", () => {});
  return start().finally(() => Reflect.set(globalThis, "eval", original));
}

/** Where there can be no service worker, as on file:// or in a sandbox, there is nothing to keep. */
async function keepOffline(): Promise<void> {
  if (siteRoot?.protocol.startsWith("http") && isSecureContext && origin !== "null") {
    await navigator.serviceWorker?.register(new URL("offline.js", siteRoot)).catch(() => {});
  }
}

async function load(): Promise<Host> {
  for (const need of ["WebAssembly", "Worker", "TransformStream"] as const) {
    if (!globalThis[need]) giveUp("unsupported", need);
  }
  // The text and the stills get the connection to themselves first.
  if (document.readyState !== "complete") await new Promise((loaded) => addEventListener("load", loaded));
  await turnToStart(wanted);
  try {
    const [module] = await Promise.all([
      compile(),
      loadScript("charts.js"),
      loadScript(`labels-${document.documentElement.lang}.js`),
    ]);
    const engine = new Engine(module);
    const host = new Host(engine, new Exercises(engine, (link) => bringIntoView(figureOf(link))));
    globalThis.marginaliaHost = host;
    engine.listener = await withoutEval(() =>
      Promise.race([host.connected, runGo(module).then(() => Promise.reject(new Error("exit")))]),
    );
    return host;
  } catch (error) {
    if (error instanceof WebAssembly.CompileError) giveUp("unsupported", "WebAssembly SIMD");
    giveUp("engineLoad", (error as Error).message);
  }
}

async function start(): Promise<App> {
  const host = await load();
  const app = await host.connected;
  const open = (link: string) => {
    host.forgetMirror();
    bringIntoView(figureOf(link));
    app.open(link);
  };
  // A hash without "=" is the anchor of a heading.
  const isLink = () => address().includes("=") || !figureInView();

  app.show(opening(figureInView()));
  scrolling = followScroll((figure) => app.show(opening(figure)));
  if (isLink()) open(address());
  addEventListener("hashchange", () => isLink() && open(address()));
  document.addEventListener("click", (event) => {
    const link = (event.target as Element).closest?.("a.try")?.getAttribute("href");
    if (link?.startsWith("#") && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      open(link);
    }
  });
  await host.live;
  host.exercises.start(app);
  host.changed = () => remote.report();
  enableSharing(app);
  enablePresenting(app, (key) => remote.passOn(key));
  setTimeout(keepOffline, 1000);
  return app;
}

reveal(figureOf(address()));
followHover();
preparePrinting();
const started = start();
const remote = new Remote(() => {
  want();
  return started;
});
globalThis.marginalia = createApi(started, () => want(), bringIntoView);
