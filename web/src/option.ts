// Completes a go-echarts option with the settings that go-echarts has no field for.
import { LineChart, ScatterChart } from "echarts/charts";
import { GridSimpleComponent } from "echarts/components";
import { type EChartsCoreOption, use, zrUtil } from "echarts/core";
import { SVGRenderer } from "echarts/renderers";
import { depths } from "./drawing";
import type { FromGo, GivenAxis, Ticks } from "./given";
import { fontFamily, tweenMilliseconds } from "./marks";

use([LineChart, ScatterChart, GridSimpleComponent, SVGRenderer]);

/** The size of chart text, in the pixels that ECharts works in. It matches lessons/plot. */
export const em = 14;

function axis(given: object, ticks: Ticks, name: object): object {
  const customValues = (ticks ?? []).map((tick) => tick.value);
  const nearest = (value: number) => ticks?.reduce((a, b) => (Math.abs(b.value - value) < Math.abs(a.value - value) ? b : a));
  const [show, color] = [customValues.length > 0, "var(--muted)"];
  return {
    ...given,
    animation: false,
    nameMoveOverlap: false,
    splitLine: { show: false },
    axisLine: { show: true, onZero: false, lineStyle: { color: "var(--rule)" } },
    axisTick: { show, customValues, length: 4, lineStyle: { color: "var(--rule)" } },
    axisLabel: {
      show,
      customValues,
      color,
      margin: 6,
      hideOverlap: true,
      fontSize: em - 1,
      showMinLabel: true,
      showMaxLabel: true,
      formatter: (value: number) => nearest(value)?.text ?? "",
    },
    ...name,
  };
}

/** ECharts would copy every point, twice. */
function uncopied(data: unknown): unknown {
  if (data) zrUtil.setAsPrimitive(data);
  return data;
}

export function complete(given: FromGo, tween: boolean) {
  const text = { color: "var(--muted)", fontSize: em };
  return {
    textStyle: { fontFamily },
    animation: tween,
    animationDuration: 0,
    animationDurationUpdate: tweenMilliseconds,
    grid: { ...given.grid[0], outerBoundsMode: "none" },
    xAxis: axis(given.xAxis[0], given.xTicks, { nameLocation: "middle", nameGap: given.xTicks ? 22 : 6, nameTextStyle: text }),
    yAxis: axis(given.yAxis[0], given.yTicks, {
      nameGap: 10,
      nameTextStyle: { ...text, align: "left", padding: [0, 0, 0, -10] },
    }),
    series: given.series.map((series, i) => ({
      ...series,
      data: uncopied(series.data),
      z: depths.fills + 1 + i,
      silent: true,
      emphasis: { disabled: true },
      // Many dots are drawn as one shape.
      ...(series.type === "scatter" && { large: true, largeThreshold: 100, progressive: 0 }),
    })),
  };
}

/** Parts an option into its axes and its data. */
export function inLayers(given: FromGo, tween: boolean): Record<"axes" | "data", EChartsCoreOption> {
  const { series, ...setting } = complete(given, tween);
  // Marks need no axes, so without a series these can stay as they are.
  const hidden = ([axis]: [GivenAxis]) => ({ ...(series.length > 0 && axis), type: "value", show: false });
  return {
    axes: { ...setting, animation: false, xAxis: look(setting.xAxis, given.xTicks), yAxis: look(setting.yAxis, given.yTicks) },
    data: { ...setting, series, xAxis: hidden(given.xAxis), yAxis: hidden(given.yAxis) },
  };
}

/** An axis that reads the same, as JSON, for just as long as it looks the same. Without ticks, its range does not show. */
const look = (axis: unknown, ticks: Ticks) => ({ ...(axis as object), ...(ticks ? { ticks } : { min: 0, max: 1 }) });
