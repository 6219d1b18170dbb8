// The loader: starts the engine and the stage, and joins them to the page.
import { createApi } from "./api";
import { loadPacked, loadScript, unpacked } from "./assets";
import { Engine } from "./engine";
import { Exercises } from "./exercises";
import { type App, Host } from "./host";
import { followHover } from "./lights";
import { runGo } from "./runtime";
import { figureInView, followScroll, opening, reveal, stage } from "./scenes";

const figureOf = (link: string) => new URLSearchParams(link.replace(/^#/, "")).get("figure");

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

async function load(): Promise<Host> {
  for (const need of ["WebAssembly", "Worker", "TransformStream"] as const) {
    if (!globalThis[need]) giveUp("unsupported", need);
  }
  // The text and the stills get the connection to themselves first.
  if (document.readyState !== "complete") await new Promise((loaded) => addEventListener("load", loaded));
  try {
    const [module] = await Promise.all([
      compile(),
      loadScript("charts.js"),
      loadScript(`labels-${document.documentElement.lang}.js`),
    ]);
    const engine = new Engine(module);
    const host = new Host(engine, new Exercises(engine, (link) => bringIntoView(figureOf(link))));
    globalThis.marginaliaHost = host;
    const stopped = runGo(module).then(() => Promise.reject(new Error("exit")));
    engine.listener = await Promise.race([host.connected, stopped]);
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
  const isLink = () => location.hash.includes("=") || !figureInView();

  app.show(opening(figureInView()));
  scrolling = followScroll((figure) => app.show(opening(figure)));
  if (isLink()) open(location.hash);
  addEventListener("hashchange", () => isLink() && open(location.hash));
  document.addEventListener("click", (event) => {
    const link = (event.target as Element).closest?.("a.try")?.getAttribute("href");
    if (link?.startsWith("#") && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      open(link);
    }
  });
  await host.live;
  host.exercises.start(app);
  return app;
}

reveal(figureOf(location.hash));
followHover();
globalThis.marginalia = createApi(start(), bringIntoView);
