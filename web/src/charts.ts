// <chart-host>: the element that ECharts draws in. vugu leaves its children alone.
import { readOption } from "./given";
import { em } from "./option";
import { Plot } from "./plot";
import { rehearse } from "./rehearsal";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

let inUse = false;
void rehearse(() => inUse);

export class ChartHost extends HTMLElement {
  option = "";
  private plot = new Plot();
  // An observer runs within the browser's layout task, which is long already. So a chart that is on show waits.
  private sizes = new ResizeObserver(() => (this.drawn ? setTimeout(() => this.refit()) : this.fit()));
  private drawn?: { name?: string; measures: string };

  connectedCallback(): void {
    this.sizes.observe(this);
  }

  disconnectedCallback(): void {
    this.sizes.disconnect();
    this.plot.end();
    this.drawn = undefined;
  }

  draw(option: string, tween: boolean): void {
    const same = this.drawn !== undefined && this.drawn.name === this.dataset.chart;
    if (same && option === this.option) return;
    this.option = option;
    if (same) this.update(tween && !reducedMotion.matches);
    else this.fit();
  }

  private update(tween: boolean): void {
    inUse = true;
    this.plot.update(readOption(this.option), tween);
  }

  /** The picture is scaled so that its text matches the stage's. */
  private measure() {
    const scale = Number.parseFloat(getComputedStyle(this).fontSize) / em;
    return { scale, size: { width: Math.round(this.clientWidth / scale), height: Math.round(this.clientHeight / scale) } };
  }

  /** A new chart is measured when it is drawn, and the observer then reports that same size. */
  private refit(): void {
    if (JSON.stringify(this.measure()) !== this.drawn?.measures) this.fit();
  }

  /** Draws afresh at the element's size. */
  private fit(): void {
    const { scale, size } = this.measure();
    this.drawn = undefined;
    if (!this.option || !size.width || !size.height) return;
    for (const canvas of this.plot.canvases) {
      canvas.style.transform = `scale(${scale})`;
      this.append(canvas);
    }
    this.plot.begin(readOption(this.option), size);
    this.drawn = { name: this.dataset.chart, measures: JSON.stringify({ scale, size }) };
  }
}

customElements.define("chart-host", ChartHost);
