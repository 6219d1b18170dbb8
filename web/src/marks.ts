// The shapes that stand for each mark of lessons/plot/marks.go.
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

/** An element of ECharts' graphics API. On a single step it may glide from its last shape, or play keyframes. */
export interface Shape {
  type: string;
  style: object;
  shape?: object;
  x?: number;
  y?: number;
  glides?: boolean;
  keyframes?: { of: "" | "style"; stops: [share: number, values: object][] };
}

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

function trail(mark: Mark, points: Point[]): Shape[] {
  let length = 0;
  const reached = points.map(([x, y], i) => {
    const [fromX, fromY] = points[Math.max(i - 1, 0)] as Point;
    length += Math.hypot(x - fromX, y - fromY);
    return { x, y, length };
  });
  const [x, y] = points.at(-1) as Point;
  const line = { type: "polyline", shape: { points }, style: { ...stroke(mark), lineWidth: 2, strokePercent: 1 } };
  const ball = { type: "circle", x, y, shape: { r: 4.5 }, style: fill(mark) };
  if (length === 0) return [line, ball];
  return [
    { ...line, keyframes: { of: "style", stops: [0, 1].map((share) => [share, { strokePercent: share }]) } },
    { ...ball, keyframes: { of: "", stops: reached.map((stop) => [stop.length / length, { x: stop.x, y: stop.y }]) } },
  ];
}

function parts(mark: Mark): Shape[] {
  const { points } = mark;
  const [first, last] = [points[0] as Point, points.at(-1) as Point];
  const line = { type: "polyline", shape: { points }, style: stroke(mark) };
  switch (mark.kind) {
    case "rect": {
      const shape = { x: first[0], y: first[1], width: last[0] - first[0], height: last[1] - first[1] };
      return [{ type: "rect", shape, style: fill(mark), glides: true }];
    }
    case "tile": // mergeTiles has made it polygons.
    case "polygon":
      return [{ type: mark.corners ? "polygons" : "polygon", shape: { points, corners: mark.corners }, style: fill(mark) }];
    case "line":
      return [{ ...line, glides: true }];
    case "rule":
      return [line];
    case "arrow":
      return [line, arrowhead(mark, points.at(-2) as Point, last)];
    case "trail":
      return trail(mark, points);
    case "ring":
    case "disc": {
      const style = mark.kind === "ring" ? stroke(mark) : fill(mark);
      return [{ type: "circles", shape: { points, radius: (mark.diameter ?? 0) / 2 }, style }];
    }
    case "note":
      return [note(mark, first)];
  }
}

/** Takes marks whose points are in pixels. A shape is named by its kind and pen, so it tweens from its own last form. */
export function shapesOf(marks: Mark[]): Map<string, Shape> {
  const [shapes, seen] = [new Map<string, Shape>(), new Map<string, number>()];
  for (const mark of uncrowded(mergeTiles(marks.map(outlineRects))))
    for (const shape of parts(mark)) {
      const pen = mark.kind === "line" ? `${mark.width}/${mark.opacity}/${mark.points.length}/` : "";
      const sort = mark.kind + shape.type + mark.colour + pen;
      seen.set(sort, (seen.get(sort) ?? 0) + 1);
      shapes.set(sort + seen.get(sort), shape);
    }
  return shapes;
}
