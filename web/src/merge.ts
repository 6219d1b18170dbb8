// Drawing costs by the element, so marks of many small shapes become a few elements.
import { graphic } from "echarts/core";
import type { Mark } from "./marks";

export type Point = [number, number];

// The element "polygons" fills many outlines, each of the same number of corners. Filling closes them.
graphic.registerShape(
  "polygons",
  graphic.extendShape({
    buildPath(path, { points, corners }) {
      points.forEach((point: Point, i: number) => {
        if (i % corners === 0) path.moveTo(point[0], point[1]);
        else path.lineTo(point[0], point[1]);
      });
    },
  }),
);

// The element "circles" draws one round each point.
graphic.registerShape(
  "circles",
  graphic.extendShape({
    buildPath(path, { points, radius }) {
      for (const [x, y] of points) {
        path.moveTo(x + radius, y);
        path.arc(x, y, radius, 0, 2 * Math.PI);
      }
    },
  }),
);

const box = (x: number, y: number, width: number, height: number): Point[] => [
  [x, y],
  [x + width, y],
  [x + width, y + height],
  [x, y + height],
];

/** Gives a mark of many rectangles, two corners each, as polygons. */
export function outlineRects(mark: Mark): Mark {
  if (mark.kind !== "rect" || !mark.corners) return mark;
  const points = mark.points.flatMap(([x, y], i) => {
    const [toX, toY] = mark.points[i + 1] ?? [x, y];
    return i % 2 ? [] : box(x, y, toX - x, toY - y);
  });
  return { ...mark, kind: "polygon", corners: 4, points };
}

const shades = 8;

/** Replaces tiles, whose points are in pixels, by a mark for their grounds and one for each colour and shade. */
export function mergeTiles(marks: Mark[]): Mark[] {
  const layers = new Map<string, Mark>();
  const add = (colour: string, opacity: number, square: Point[]) => {
    const layer = layers.get(colour + opacity) ?? { kind: "polygon", colour, opacity, corners: 4, points: [] };
    layers.set(colour + opacity, layer);
    layer.points.push(...square);
  };
  for (const { kind, points, colour, opacity, weights = [], solid = 1 } of marks) {
    if (kind !== "tile") continue;
    const [[x0, y0], [x1, y1]] = points as [Point, Point];
    const [size, side] = [Math.min(x1 - x0, y1 - y0), Math.sqrt(weights.length)];
    const [left, top, pixel] = [(x0 + x1 - size) / 2, (y0 + y1 - size) / 2, size / side];
    add("var(--muted)", 0.07, box(left, top, size, size));
    const shaded = weights.map((weight) => Math.round(shades * Math.sqrt(weight / solid))); // Shades are closer where they are faint.
    let run = 0; // Like pixels that lie side by side are one box.
    shaded.forEach((shade, v) => {
      run++;
      if ((v + 1) % side > 0 && shaded[v + 1] === shade) return;
      const [x, y] = [left + pixel * ((v + 1 - run) % side), top + pixel * Math.floor(v / side)];
      if (shade > 1) add(colour, opacity * (shade / shades) ** 2, box(x, y, pixel * run, pixel));
      run = 0;
    });
  }
  return [...marks.filter(({ kind }) => kind !== "tile"), ...layers.values()];
}
