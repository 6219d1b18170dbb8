// A chart’s option as lessons/plot gives it.

export type Ticks = { value: number; text: string }[] | null;

export interface GivenAxis {
  type?: string;
  name?: string;
  min?: number;
}

type Style = { color?: string; opacity?: number };

export interface FromGo {
  grid: [object];
  xAxis: [GivenAxis];
  yAxis: [GivenAxis];
  xTicks: Ticks;
  yTicks: Ticks;
  series: { id: string; type: string; data: unknown; lineStyle?: Style; itemStyle?: Style }[] | null;
}

/** Each list of points comes as a string of JSON; lessons/plot/path.go says why. */
export function readOption(json: string): FromGo {
  const option: FromGo = JSON.parse(json);
  for (const series of option.series ?? [])
    if (typeof series.data === "string") series.data = JSON.parse(series.data);
    else for (const mark of series.data as { points: string }[]) mark.points = JSON.parse(mark.points);
  return option;
}
