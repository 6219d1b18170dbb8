// What the Go stage needs from the page. Its side of this is wasm/ui/app.go.
import type { ChartHost } from "./charts";
import type { Engine, Listener } from "./engine";
import type { Exercises } from "./exercises";
import { keepFocus } from "./focus";
import { mirror } from "./mirror";
import { narrate } from "./narrator";
import { patcher } from "./patch";
import { embedded } from "./present";
import { moveStage, stage } from "./scenes";
import { watchSight } from "./sight";
import { guardRenders } from "./start";

/** What the Go stage offers to the page. */
export interface App extends Listener {
  show(link: string): void;
  open(link: string): void;
  tick(seconds: number): void;
  key(name: string): boolean;
  command(json: string): string;
  report(): string;
  share(): string;
  lookKeys(json: string): string;
  csv(): string;
  figures(): string;
  run(link: string, reply: (json: string | null, message?: string) => void): void;
}

export class Host {
  readonly labels = marginaliaLabels;
  readonly connected: Promise<App>;
  /** Settles when the first figure, or the reason that there is none, is on show. */
  readonly live: Promise<void>;
  readonly narrate = narrate;
  readonly mirror = mirror;
  readonly patch = patcher(stage);
  rendering = false;
  connect!: (app: App) => void;
  /** Called after each render. */
  changed = () => {};
  private restoreFocus = keepFocus(stage, this);
  private settled?: () => void;
  private seen = true;
  private scripted = false;
  private playing = false;
  private clock?: number;
  private undrawn: (() => void)[] = [];

  constructor(
    private engine: Engine,
    readonly exercises: Exercises,
  ) {
    this.connected = new Promise((resolve) => {
      this.connect = resolve;
    });
    this.live = new Promise((resolve) => {
      this.settled = resolve;
    });
    watchSight((seen) => {
      this.seen = seen;
      this.pace();
    });
    guardRenders(stage, this);
  }

  send(request: string, corpus: string): void {
    void this.engine.send(request, corpus);
  }

  turnTo(figure: string): void {
    moveStage(figure);
    if (embedded) document.title = this.labels[`${figure}.title`] ?? document.title;
  }

  draw(options: string[], tween: boolean, passing: boolean): void {
    this.undrawn = [...stage.querySelectorAll<ChartHost>("chart-host")].map(
      (chart, i) => () => chart.draw(options[i] ?? "{}", tween),
    );
    // A task for each chart keeps tasks short, but the browser paints between them, so the whole frame comes later.
    if (passing) for (const _ of this.undrawn) setTimeout(() => this.undrawn.shift()?.());
    else for (const draw of this.undrawn.splice(0)) draw();
  }

  rendered(playing: boolean, showing: boolean, scripted: boolean): void {
    if (showing) {
      this.settled?.();
      this.settled = undefined;
    }
    this.playing = playing;
    this.scripted = scripted;
    this.pace();
    this.restoreFocus();
    queueMicrotask(this.changed);
  }

  /** Out of sight, only the first frame and a script's run are worked on. */
  private pace(): void {
    this.engine.rest(!this.seen && !this.scripted && !this.settled);
    const playing = this.playing && this.seen;
    if (!playing && this.clock !== undefined) {
      cancelAnimationFrame(this.clock);
      this.clock = undefined;
    } else if (playing && this.clock === undefined) {
      let last: number | undefined;
      const tick = (now: number) => {
        this.clock = requestAnimationFrame(tick);
        const seconds = (now - (last ?? now)) / 1000;
        last = now;
        void this.connected.then((app) => app.tick(seconds));
      };
      this.clock = requestAnimationFrame(tick);
    }
  }
}
