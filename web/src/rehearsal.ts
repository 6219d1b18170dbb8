// ECharts' first charts are much slower than later ones, so some are drawn unseen while the engine is on its way.
import type { FromGo } from "./given";
import { Layer } from "./layer";
import { complete } from "./option";

const [rounds, restMilliseconds] = [20, 30];
const kinds = ["rect", "rect", "polygon", "line", "trail", "note"];

function sample(round: number): FromGo {
  const points = Array.from({ length: 60 }, (_, i) => [i / 60, Math.sin(i + round)]);
  const marks = points.map((point, i) => ({
    kind: kinds[i % kinds.length],
    colour: "gray",
    opacity: 1,
    points: [[0, 0], point],
    text: "0",
  }));
  const scatter = round % 2 ? [...points, ...points] : points.slice(-2); // Many dots are drawn in another way than a few.
  const series = Object.entries({ line: points, scatter, custom: marks }).map(([type, data]) => ({
    id: type,
    type,
    data,
  }));
  const ticks = [{ value: 0, text: "0" }];
  return { grid: [{}], xAxis: [{ type: "value" }], yAxis: [{}], xTicks: ticks, yTicks: ticks, series };
}

export async function rehearse(over: () => boolean): Promise<void> {
  const layer = new Layer();
  for (let round = 0; round < rounds; round++) {
    await new Promise((rested) => setTimeout(rested, round === 0 ? 0 : restMilliseconds));
    if (over()) break;
    if (round === 0) layer.begin(complete(sample(round), false), { width: 200, height: 200 });
    else layer.update(complete(sample(round), true));
  }
  layer.end();
}
