// The loader: starts the engine and the stage, and joins them to the page.
import { createApi } from "./api";
import { loadScript, loadText } from "./assets";
import { Engine } from "./engine";
import { Exercises } from "./exercises";
import { type App, Host } from "./host";
import { enableSwitch, figureOf } from "./language";
import { followHover } from "./lights";
import { forgetMirror } from "./mirror";
import { enablePresenting, preparePrinting } from "./present";
import { Remote } from "./remote";
import { figureInView, followFocus, followScroll, opening, reveal, stage } from "./scenes";
import { enableSharing } from "./share";
import { turnToStart } from "./sight";
import { compile, keepOffline, runWindow, startOrExplain } from "./start";
import { enableTables } from "./tables";

/** A saved file opens on the moment that it was saved at, unless its address says otherwise. */
const address = () => location.hash || document.documentElement.dataset.link || "";

let want: () => void;
const wanted = new Promise<void>((resolve) => {
  want = resolve;
});

let scrolling: ReturnType<typeof followScroll> | undefined;

function bringIntoView(figure: string | null, beside = false): void {
  reveal(figure, beside);
  scrolling?.skip();
}

/** The packed copy is a quarter smaller than the script with gzip. All that follows its "=" is JSON. */
async function loadLabels(): Promise<void> {
  const script = await loadText(`labels-${document.documentElement.lang}.js`);
  globalThis.marginaliaLabels = JSON.parse(script.slice(script.indexOf("=") + 1));
}

async function load(): Promise<Host> {
  await turnToStart(wanted);
  const loading = Promise.all([compile("engine"), loadScript("charts.js"), loadLabels()]).then(([module]) => module);
  const engine = new Engine(loading);
  const module = await loading;
  const host = new Host(engine, new Exercises(engine, (link) => bringIntoView(figureOf(link), true)));
  globalThis.marginaliaHost = host;
  engine.listener = await runWindow(module, host.connected);
  return host;
}

async function start(): Promise<App> {
  const host = await startOrExplain(stage, load);
  const app = await host.connected;
  const open = (link: string, beside = false) => {
    forgetMirror();
    bringIntoView(figureOf(link), beside);
    app.open(link);
  };
  // A hash without "=" is the anchor of a heading.
  const isLink = () => address().includes("=") || !figureInView();

  app.show(opening(figureInView()));
  scrolling = followScroll((figure) => app.show(opening(figure)));
  followFocus((figure) => {
    bringIntoView(figure);
    app.show(opening(figure));
  });
  if (isLink()) open(address());
  addEventListener("hashchange", () => isLink() && open(address()));
  document.addEventListener("click", (event) => {
    const link = (event.target as Element).closest?.("a.try")?.getAttribute("href");
    if (link?.startsWith("#") && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      open(link, true);
    }
  });
  await host.live;
  host.exercises.start(app);
  host.changed = () => remote.report();
  enableSharing(app);
  enableTables();
  enablePresenting(app, (key) => remote.passOn(key));
  keepOffline();
  return app;
}

reveal(figureOf(address()));
enableSwitch();
followHover();
preparePrinting();
const started = start();
const remote = new Remote(() => {
  want();
  return started;
});
globalThis.marginalia = createApi(started, () => want(), bringIntoView);
