// <chart-host>: the element that ECharts draws in. vugu leaves its children alone.
import { type EChartsCoreOption, type EChartsType, init } from "echarts/core";
import type { FromGo } from "./given";
import { complete, em, inLayers } from "./option";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

class Layer {
  readonly canvas = document.createElement("div");
  private chart?: EChartsType;

  begin(option: EChartsCoreOption, size: { width: number; height: number }): void {
    this.chart ??= init(this.canvas, null, { renderer: "svg", ...size });
    this.chart.setOption(option, { notMerge: true });
    if (this.chart.getWidth() !== size.width || this.chart.getHeight() !== size.height) this.chart.resize(size);
  }

  update(option: EChartsCoreOption): void {
    this.chart?.setOption(option, { replaceMerge: ["series"] });
  }

  /** ECharts lets a tween run on through an update that has none, and it would end at the old shape. */
  dropTweens(): boolean {
    const running = this.chart?.getZr().animation.isFinished() === false;
    if (running) this.chart?.clear();
    return running;
  }

  end(): void {
    this.chart?.dispose();
    this.chart = undefined;
  }
}

export class ChartHost extends HTMLElement {
  option = "";
  // ECharts rebuilds its axes at every update, which takes as long as the data. So they have a layer of their own.
  private axes = new Layer();
  private data = new Layer();
  private axesDrawn?: string;
  private sizes = new ResizeObserver(() => this.fit());
  private name?: string;

  connectedCallback(): void {
    this.sizes.observe(this);
  }

  disconnectedCallback(): void {
    this.sizes.disconnect();
    this.axes.end();
    this.data.end();
    this.axesDrawn = undefined;
  }

  draw(option: string, tween: boolean): void {
    const same = this.axesDrawn && this.name === this.dataset.chart;
    if (same && option === this.option) return;
    this.option = option;
    this.name = this.dataset.chart;
    if (same) this.update(tween && !reducedMotion.matches);
    else this.fit();
  }

  private update(tween: boolean): void {
    const { axes, data, key } = inLayers(this.option, tween);
    const moved = key !== this.axesDrawn;
    const cleared = !tween && this.data.dropTweens();
    if (moved) this.axes.update(axes);
    this.data.update(moved || cleared ? data : { animation: data.animation, series: data.series });
    this.axesDrawn = key;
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
    const { axes, data, key } = inLayers(this.option, false);
    this.axes.begin(axes, size);
    this.data.dropTweens();
    this.data.begin(data, size);
    this.axesDrawn = key;
  }
}

customElements.define("chart-host", ChartHost);

// ECharts' first chart is much slower than the next, so one is drawn unseen while the engine is on its way.
setTimeout(() => {
  const [layer, points, ticks] = [new Layer(), [[0, 0]], [{ value: 0, text: "0" }]];
  const marks = ["polygon", "line", "trail", "note"].map((kind) => ({ kind, points, text: "0" }));
  const series = Object.entries({ line: points, scatter: points, custom: marks }).map(([type, data]) => ({
    id: type,
    type,
    data,
  }));
  const option = { grid: [{}], xAxis: [{ type: "value" }], yAxis: [{}], xTicks: ticks, yTicks: ticks, series } as FromGo;
  layer.begin(complete(option, false), { width: 200, height: 200 });
  layer.update(complete(option, true));
  layer.end();
});
