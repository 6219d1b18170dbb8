// <chart-host>: the element that ECharts draws in. vugu leaves its children alone.
import { type EChartsType, init } from "echarts/core";
import { complete, em } from "./option";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class ChartHost extends HTMLElement {
  option = "";
  private chart?: EChartsType;
  private canvas = document.createElement("div");
  private sizes = new ResizeObserver(() => this.fit());
  private name?: string;

  connectedCallback(): void {
    this.sizes.observe(this);
  }

  disconnectedCallback(): void {
    this.sizes.disconnect();
    this.chart?.dispose();
    this.chart = undefined;
  }

  draw(option: string, tween: boolean): void {
    const same = this.chart && this.name === this.dataset.chart;
    if (same && option === this.option) return;
    this.option = option;
    this.name = this.dataset.chart;
    if (same) this.chart?.setOption(complete(option, tween && !reducedMotion.matches), { replaceMerge: ["series"] });
    else this.fit();
  }

  /** Draws afresh at the element's size. The picture is scaled so that its text matches the stage's. */
  private fit(): void {
    const scale = Number.parseFloat(getComputedStyle(this).fontSize) / em;
    const size = { width: Math.round(this.clientWidth / scale), height: Math.round(this.clientHeight / scale) };
    if (!this.option || !size.width || !size.height) return;
    this.canvas.style.transform = `scale(${scale})`;
    this.append(this.canvas);
    this.chart ??= init(this.canvas, null, { renderer: "svg", ...size });
    this.chart.setOption(complete(this.option, false), { notMerge: true });
    if (this.chart.getWidth() !== size.width || this.chart.getHeight() !== size.height) this.chart.resize(size);
  }
}

customElements.define("chart-host", ChartHost);
