// <chart-host>: the element that ECharts draws in. vugu leaves its children alone.
import { Layer } from "./layer";
import { em, inLayers } from "./option";
import { rehearse } from "./rehearsal";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

let inUse = false;
void rehearse(() => inUse);

export class ChartHost extends HTMLElement {
  option = "";
  // ECharts rebuilds its axes at every update, which takes as long as the data. So they have a layer of their own.
  private axes = new Layer();
  private data = new Layer();
  private sizes = new ResizeObserver(() => this.fit());
  private nameDrawn?: string;

  connectedCallback(): void {
    this.sizes.observe(this);
  }

  disconnectedCallback(): void {
    this.sizes.disconnect();
    this.axes.end();
    this.data.end();
    this.nameDrawn = undefined;
  }

  draw(option: string, tween: boolean): void {
    const same = this.nameDrawn !== undefined && this.nameDrawn === this.dataset.chart;
    if (same && option === this.option) return;
    this.option = option;
    if (same) this.update(tween && !reducedMotion.matches);
    else this.fit();
  }

  private update(tween: boolean): void {
    const { axes, data } = inLayers(this.option, tween);
    inUse = true;
    this.axes.update(axes);
    this.data.update(data);
  }

  /** Draws afresh at the element's size. The picture is scaled so that its text matches the stage's. */
  private fit(): void {
    const scale = Number.parseFloat(getComputedStyle(this).fontSize) / em;
    const size = { width: Math.round(this.clientWidth / scale), height: Math.round(this.clientHeight / scale) };
    if (!this.option || !size.width || !size.height) return;
    for (const { canvas } of [this.axes, this.data]) {
      canvas.style.transform = `scale(${scale})`;
      this.append(canvas);
    }
    const { axes, data } = inLayers(this.option, false);
    this.axes.begin(axes, size);
    this.data.begin(data, size);
    this.nameDrawn = this.dataset.chart;
  }
}

customElements.define("chart-host", ChartHost);
