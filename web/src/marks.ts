// Draws the marks of lessons/plot/marks.go as the children of one ECharts custom series.
import type { CustomSeriesRenderItem } from "echarts";
import { mergeTiles, outlineRects, type Point } from "./merge";

export interface Mark {
  kind: "rect" | "polygon" | "tile" | "line" | "rule" | "arrow" | "trail" | "ring" | "disc" | "note";
  points: Point[];
  colour: string;
  opacity: number;
  width?: number;
  dashed?: boolean;
  diameter?: number;
  text?: string;
  side?: string;
  optional?: boolean;
  corners?: number;
  weights?: number[];
  solid?: number;
}

type Shape = { type: string; [property: string]: unknown };

export const fontFamily = "'Source Sans 3', 'Noto Sans KR', 'Noto Sans KR Full', system-ui, sans-serif";
export const tweenMilliseconds = 420;

const fill = (mark: Mark) => ({ fill: mark.colour, opacity: mark.opacity });

const stroke = (mark: Mark) => ({
  stroke: mark.colour,
  fill: "none",
  opacity: mark.opacity,
  lineWidth: mark.width,
  lineJoin: "round",
  lineDash: mark.dashed ? [5, 4] : false,
});

/** Which way a note stands off from its point: −1, 0 or 1, across and down. */
function offsets(mark: Mark): Point {
  const has = (side: string) => Number(mark.side?.includes(side) ?? false);
  return [has("right") - has("left"), has("below") - has("above")];
}

/** Drops each optional note that would run into one that is needed, or that came before it. */
function uncrowded(marks: Mark[]): Mark[] {
  const boxOf = (mark: Mark) => {
    const [[x, y], [across, down]] = [mark.points[0] as Point, offsets(mark)];
    const reach = 3.6 * (mark.text?.length ?? 0) + 2;
    return { x: x + across * (reach + 5), y: y + down * 12, reach };
  };
  const taken = marks.filter((mark) => mark.kind === "note" && !mark.optional).map(boxOf);
  return marks.filter((mark) => {
    if (!mark.optional) return true;
    const box = boxOf(mark);
    const crowded = taken.some((other) => Math.abs(other.x - box.x) < other.reach + box.reach && Math.abs(other.y - box.y) < 14);
    return !crowded && taken.push(box);
  });
}

function note(mark: Mark, [x, y]: Point): Shape {
  const [across, down] = offsets(mark);
  const style = {
    ...fill(mark),
    text: mark.text,
    fontFamily,
    fontSize: 14,
    align: ["right", "center", "left"][across + 1],
    verticalAlign: ["bottom", "middle", "top"][down + 1],
    // A label beside a mark gets a halo, to stay readable over lines.
    stroke: "var(--paper)",
    lineWidth: mark.side ? 3 : 0,
  };
  return { type: "text", x: x + across * (down ? 6 : 8), y: y + down * 5, style };
}

function arrowhead(mark: Mark, [x0, y0]: Point, [x, y]: Point): Shape {
  const angle = Math.atan2(y - y0, x - x0);
  const barb = (turn: number) => [x - 9 * Math.cos(angle + turn), y - 9 * Math.sin(angle + turn)];
  return { type: "polygon", shape: { points: [[x, y], barb(0.42), barb(-0.42)] }, style: fill(mark) };
}

function trail(mark: Mark, points: Point[], tween: boolean): Shape[] {
  const [x, y] = points.at(-1) as Point;
  const line = { type: "polyline", shape: { points }, style: { ...stroke(mark), lineWidth: 2, strokePercent: 1 } };
  const ball = { type: "circle", x, y, shape: { r: 4.5 }, style: fill(mark) };
  if (!tween) return [line, ball];

  let length = 0;
  const reached = points.map(([px, py], i) => {
    const [fromX, fromY] = points[Math.max(i - 1, 0)] as Point;
    length += Math.hypot(px - fromX, py - fromY);
    return { x: px, y: py, length };
  });
  const animate = (keyframes: object[]) => ({ keyframeAnimation: { duration: tweenMilliseconds, keyframes } });
  return [
    { ...line, ...animate([0, 1].map((percent) => ({ percent, style: { strokePercent: percent } }))) },
    { ...ball, ...animate(reached.map((stop) => ({ percent: stop.length / length, x: stop.x, y: stop.y }))) },
  ];
}

function elements(mark: Mark, tween: boolean): Shape[] {
  const { points } = mark;
  const [first, last] = [points[0] as Point, points.at(-1) as Point];
  const line = { type: "polyline", shape: { points }, style: stroke(mark) };
  switch (mark.kind) {
    case "rect": {
      const shape = { x: first[0], y: first[1], width: last[0] - first[0], height: last[1] - first[1] };
      return [{ type: "rect", shape, style: fill(mark), transition: "shape" }];
    }
    case "tile": // mergeTiles has made it polygons.
    case "polygon":
      return [{ type: mark.corners ? "polygons" : "polygon", shape: { points, corners: mark.corners }, style: fill(mark) }];
    case "line":
      return [{ ...line, transition: "shape" }];
    case "rule":
      return [line];
    case "arrow":
      return [line, arrowhead(mark, points.at(-2) as Point, last)];
    case "trail":
      return trail(mark, points, tween);
    case "ring":
    case "disc": {
      const style = mark.kind === "ring" ? stroke(mark) : fill(mark);
      return [{ type: "circles", shape: { points, radius: (mark.diameter ?? 0) / 2 }, style }];
    }
    case "note":
      return [note(mark, first)];
  }
}

export function renderMarks(marks: Mark[], tween: boolean): CustomSeriesRenderItem {
  return (_, api) => {
    // An element is named by its kind and pen, so it tweens from its own last shape.
    const seen = new Map<string, number>();
    // Both axes are linear, and asking ECharts for each of thousands of points is slow.
    const [[left, bottom], [right, top]] = [api.coord([0, 0]) as Point, api.coord([1, 1]) as Point];
    const toPixels = ([x, y]: Point): Point => [left + x * (right - left), bottom + y * (top - bottom)];
    const placed = marks.map((mark) => outlineRects({ ...mark, points: mark.points.map(toPixels) }));
    const children = uncrowded(mergeTiles(placed)).flatMap((mark, z2) => {
      const sort = mark.kind + mark.colour + (mark.kind === "line" ? `${mark.width}/${mark.points.length}/` : "");
      seen.set(sort, (seen.get(sort) ?? 0) + 1);
      return elements(mark, tween).map((element, i) => ({
        transition: [],
        ...element,
        name: `${sort}${seen.get(sort)}/${i}`,
        z2,
      }));
    });
    return { type: "group", $mergeChildren: "byName", children } as ReturnType<CustomSeriesRenderItem>;
  };
}
