// Reads a chart's option back into tables, one for each kind of mark in each colour.

import { type FromGo, type GivenAxis, readOption, type Ticks } from "./given";
import type { Mark } from "./marks";

export interface Series {
  kind: string;
  role: string;
  /** The chart's own labels in the same colour. */
  notes: string[];
  head: string[];
  rows: string[][];
}

type Drawn = Omit<Mark, "kind"> & { kind: string };
type Say = (key: string, ...args: string[]) => string;

/** Cuts a list into lists of one size. */
function inGroups<T>(items: T[], size: number): T[][] {
  return Array.from({ length: items.length / size }, (_, i) => items.slice(i * size, (i + 1) * size));
}

const decimals = new Intl.NumberFormat("en", { maximumSignificantDigits: 7 });
const written = (x: number) => decimals.format(x + 0).replace("-", "−");
const writtenPower = (x: number) => (x < -4 ? (10 ** x).toExponential(2) : written(Number((10 ** x).toPrecision(3))));

/** How an axis reads a stretch of itself. lessons/plot has linear axes, named places and powers of ten. */
function reader(axis: GivenAxis, ticks: Ticks, say: Say): (low: number, high: number) => string {
  const number = (text: string) => Number(text.replace("−", "-").replaceAll(",", ""));
  const marked = ticks ?? [];
  const linear = marked.every(({ value, text }) => text.includes("×") || Math.abs(number(text) - value) < 1e-6);
  if (!linear && axis.min === -0.5) {
    const name = (x: number) => marked.find(({ value }) => value === Math.round(x))?.text ?? "";
    return (low, high) => (high - low > 1.01 ? say("range", name(low + 0.01), name(high - 0.01)) : name((low + high) / 2));
  }
  const powers = !linear && marked.every(({ text }) => /^(1|0\.0*1)[0,⁻⁰¹²³⁴-⁹]*$/.test(text));
  const write = powers ? writtenPower : written;
  return (low, high) => (low === high ? write(low) : say("range", write(low), write(high)));
}

function marksOf(option: FromGo): Drawn[] {
  const apart = (mark: Mark) =>
    mark.corners ? inGroups(mark.points, mark.corners).map((points) => ({ ...mark, points })) : [mark];
  const series = option.series.map(({ type, data, lineStyle, itemStyle }) => {
    const { color = "", opacity = 1 } = lineStyle ?? itemStyle ?? {};
    return { kind: type, colour: color, opacity, points: data as Mark["points"] };
  });
  return [...option.fills.flatMap(apart), ...series, ...option.notes.flatMap(apart)];
}

function pixelsOf({ weights = [] }: Drawn): string {
  const rows = inGroups(weights, Math.sqrt(weights.length));
  return rows.map((row) => row.map((thousandths) => Math.round(thousandths / 10)).join(" ")).join("; ");
}

export function seriesOf(json: string, say: Say): Series[] {
  const option = readOption(json);
  const [xAxis, yAxis, marks] = [option.xAxis[0], option.yAxis[0], marksOf(option)];
  const readers = [reader(xAxis, option.xTicks, say), reader(yAxis, option.yTicks, say)];
  const place = (points: number[][]) =>
    readers.map((read, i) => {
      const values = points.map((point) => point[i] as number);
      return read(Math.min(...values), Math.max(...values));
    });

  const groups = new Map<string, Drawn[]>();
  for (const mark of marks.filter(({ points }) => points.length > 0)) {
    const key = mark.kind === "note" ? mark.kind : mark.kind + mark.colour.replace(/\d+/, ""); // Topics share a table.
    groups.set(key, [...(groups.get(key) ?? []), mark]);
  }
  const series = [...groups.values()].map((group) => {
    const { kind, colour } = group[0] as Drawn;
    // A bar or a tile is one row. A path has a row for each of its points.
    const boxes = kind === "rect" || kind === "tile" || (kind === "polygon" && group.every(({ points }) => points.length <= 4));
    const varies = (read: (mark: Drawn) => unknown) => new Set(group.map(read)).size > 1;
    const several = kind !== "note" && varies((mark) => mark.colour);
    const columns = Object.entries({
      topic: several && ((mark: Drawn) => String(Number(/\d+/.exec(mark.colour)?.[0]) + 1)),
      text: kind === "note" && ((mark: Drawn) => mark.text ?? ""),
      piece: !boxes && group.length > 1 && group.some(({ points }) => points.length > 1) && ((_: Drawn, i: number) => `${i + 1}`),
      shade: kind !== "note" && varies((mark) => mark.opacity) && ((mark: Drawn) => mark.opacity.toFixed(2)),
      pixels: kind === "tile" && pixelsOf,
      size: varies((mark) => mark.diameter) && ((mark: Drawn) => (mark.diameter ?? 0).toFixed(1)),
    }).flatMap(([key, read]) => (read ? [{ key, read }] : []));
    return {
      kind,
      role: kind === "note" ? "" : several ? "topics" : (/--(\w+)/.exec(colour)?.[1] ?? ""),
      notes: several ? [] : marks.flatMap((mark) => (mark.text && mark.colour === colour ? [mark.text] : [])),
      head: [xAxis.name || say("x"), yAxis.name || say("y"), ...columns.map(({ key }) => say(key))],
      rows: group.flatMap((mark, i) =>
        (boxes ? [mark.points] : mark.points.map((point) => [point])).map((points) => [
          ...place(points),
          ...columns.map(({ read }) => read(mark, i)),
        ]),
      ),
    };
  });
  // Guides and labels come after the data.
  const isGuide = ({ role }: Series) => Number(["", "ink", "muted", "paper"].includes(role));
  return series.sort((a, b) => isGuide(a) - isGuide(b));
}
