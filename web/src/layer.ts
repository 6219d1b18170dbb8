// One ECharts picture. A chart is two of them, one over the other.
import { type EChartsCoreOption, type EChartsType, init } from "echarts/core";

export class Layer {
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
