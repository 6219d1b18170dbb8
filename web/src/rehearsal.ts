// ECharts' first charts are much slower than later ones, so some are drawn unseen while the engine is on its way.
import type { FromGo } from "./given";
import type { Mark } from "./marks";
import type { Point } from "./merge";
import { Plot } from "./plot";

const [rounds, restMilliseconds] = [20, 30];
const kinds = ["rect", "rect", "polygon", "line", "trail", "note"] as const;

function sample(round: number): FromGo {
  const points = Array.from({ length: 60 }, (_, i): Point => [i / 60, Math.sin(i + round)]);
  const fills = points.map(
    (point, i): Mark => ({
      kind: kinds[i % kinds.length] ?? "rect",
      colour: "gray",
      opacity: 1,
      points: [[0, 0], point],
      text: "0",
    }),
  );
  const scatter = round % 2 ? [...points, ...points] : points.slice(-2); // Many dots are drawn in another way than a few.
  const series = Object.entries({ line: points, scatter }).map(([type, data]) => ({ id: type, type, data }));
  const [axis, ticks] = [{ type: "value", min: -1, max: 1 }, [{ value: 0, text: `${round}` }]];
  const margins = { top: "0", right: "0", bottom: "0", left: "0" };
  return { grid: [margins], xAxis: [axis], yAxis: [axis], xTicks: ticks, yTicks: ticks, series, fills, notes: [] };
}

export async function rehearse(over: () => boolean): Promise<void> {
  const plot = new Plot();
  for (let round = 0; round < rounds; round++) {
    await new Promise((rested) => setTimeout(rested, round === 0 ? 0 : restMilliseconds));
    if (over()) break;
    if (round === 0) plot.begin(sample(round), { width: 200, height: 200 });
    else plot.update(sample(round), true);
  }
  plot.end();
}
