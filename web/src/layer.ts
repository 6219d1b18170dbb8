// One ECharts picture. A chart is two of them, one over the other.
import { type EChartsCoreOption, type EChartsType, init } from "echarts/core";

/** All of an option that a change of data leaves alone. */
const settingOf = ({ series, animation, ...setting }: EChartsCoreOption) => JSON.stringify(setting);

export class Layer {
  readonly canvas = document.createElement("div");
  private chart?: EChartsType;
  private setting?: string;

  begin(option: EChartsCoreOption, size: { width: number; height: number }): void {
    this.dropTweens();
    this.chart ??= init(this.canvas, null, { renderer: "svg", ...size });
    this.chart.setOption(option, { notMerge: true });
    this.setting = settingOf(option);
    if (this.chart.getWidth() !== size.width || this.chart.getHeight() !== size.height) this.chart.resize(size);
  }

  /** ECharts works through all that it is given, so it gets only the series if nothing else has changed. */
  update(option: EChartsCoreOption): void {
    const [{ series, animation }, setting] = [option, settingOf(option)];
    if (!animation) this.dropTweens();
    const same = setting === this.setting;
    if (series || !same) this.chart?.setOption(same ? { series, animation } : option, { replaceMerge: ["series"] });
    this.setting = setting;
  }

  end(): void {
    this.chart?.dispose();
    this.chart = undefined;
  }

  /** ECharts lets a tween run on through an update that has none, and it would end at the old shape. */
  private dropTweens(): void {
    if (this.chart?.getZr().animation.isFinished() !== false) return;
    this.chart.clear();
    this.setting = undefined;
  }
}
