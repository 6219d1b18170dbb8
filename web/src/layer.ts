// One ECharts picture. A chart is two of them, one over the other.
import { dequal } from "dequal/lite";
import { type EChartsCoreOption, type EChartsType, init } from "echarts/core";

export type Size = { width: number; height: number };

/** All of an option that a change of data leaves alone. */
const settingOf = ({ series, animation, ...setting }: EChartsCoreOption) => JSON.stringify(setting);

export class Layer {
  readonly canvas = document.createElement("div");
  private chart?: EChartsType;
  private drawn?: { setting: string; series: unknown };

  begin(option: EChartsCoreOption, size: Size): EChartsType {
    this.dropTweens();
    this.chart ??= init(this.canvas, null, { renderer: "svg", ...size });
    this.chart.setOption(option, { notMerge: true });
    this.drawn = { setting: settingOf(option), series: option.series };
    if (this.chart.getWidth() !== size.width || this.chart.getHeight() !== size.height) this.chart.resize(size);
    return this.chart;
  }

  /** ECharts works through all that it is given, so it gets only the series if nothing else has changed, or else nothing. */
  update(option: EChartsCoreOption): void {
    const [{ series, animation }, setting] = [option, settingOf(option)];
    if (dequal(this.drawn, { setting, series })) return;
    if (!animation) this.dropTweens();
    this.chart?.setOption(setting === this.drawn?.setting ? { series, animation } : option, { replaceMerge: ["series"] });
    this.drawn = { setting, series };
  }

  /** Shows changed marks now, and not a frame later. */
  flush(): void {
    this.chart?.getZr().flush();
  }

  end(): void {
    this.chart?.dispose();
    this.chart = undefined;
  }

  /** ECharts lets a tween run on through an update that has none, and it would end at the old shape. */
  private dropTweens(): void {
    if (this.chart?.getZr().animation.isFinished() !== false) return;
    this.chart.clear();
    this.drawn = undefined;
  }
}
