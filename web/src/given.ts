// A chart’s option as lessons/plot gives it.
import type { Mark } from "./marks";

export type Ticks = { value: number; text: string }[] | null;

export interface GivenAxis {
  type?: string;
  name?: string;
  min: number;
  max: number;
}

type Style = { color?: string; opacity?: number };

export interface FromGo {
  grid: [Record<"top" | "right" | "bottom" | "left", string>];
  xAxis: [GivenAxis];
  yAxis: [GivenAxis];
  xTicks: Ticks;
  yTicks: Ticks;
  series: { id: string; type: string; data: unknown; lineStyle?: Style; itemStyle?: Style }[];
  /** The marks under the series, and those over them. */
  fills: Mark[];
  notes: Mark[];
}

/** Each list of points comes as a string of JSON; lessons/plot/path.go says why. */
export function readOption(json: string): FromGo {
  const option = JSON.parse(json);
  for (const list of ["series", "fills", "notes"]) option[list] ??= [];
  for (const series of option.series) series.data = JSON.parse(series.data);
  for (const mark of [...option.fills, ...option.notes]) mark.points = JSON.parse(mark.points);
  return option;
}
