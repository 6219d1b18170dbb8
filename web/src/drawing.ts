// Keeps a chart's marks in its picture from frame to frame. They are elements of ECharts' graphics API:
// as a custom series they would go through its whole option pipeline, and all be drawn again when one has changed.
import { dequal } from "dequal/lite";
import { type EChartsType, graphic } from "echarts/core";
import type { FromGo } from "./given";
import { type Mark, type Shape, shapesOf, tweenMilliseconds } from "./marks";
import type { Point } from "./merge";

// Text and every shape answer to the same calls.
type Element = graphic.Polyline;

function create({ type }: Shape): Element {
  const Kind = (type === "text" ? graphic.Text : graphic.getShapeClass(type)) as unknown as new () => Element;
  return new Kind();
}

function reshape(element: Element, { type, glides, keyframes, shape, ...rest }: Shape, glide: boolean): void {
  element.stopAnimation();
  element.attr((glide && glides ? rest : { ...rest, shape }) as object);
  if (glide && glides) element.animateTo({ shape } as object, { duration: tweenMilliseconds, easing: "cubicInOut" });
}

function play(element: Element, { keyframes }: Shape): void {
  if (!keyframes) return;
  const animator = element.animate(keyframes.of as "style", false);
  for (const [share, values] of keyframes.stops) animator.when(share * tweenMilliseconds, values);
  animator.start();
}

/** More digits than a tenth of a pixel only make the SVG slower to write and to read. */
const rounded = (pixels: number) => Math.round(10 * pixels) / 10;

/** Marks at one depth. */
class Sheet {
  readonly group = new graphic.Group({ silent: true });
  private drawn = new Map<string, { element: Element; shape: Shape }>();

  constructor(private z: number) {}

  draw(shapes: Map<string, Shape>, tween: boolean): void {
    for (const [name, { element }] of this.drawn)
      if (!shapes.has(name)) {
        this.group.remove(element);
        this.drawn.delete(name);
      }
    let z2 = 0;
    for (const [name, shape] of shapes) {
      const last = this.drawn.get(name);
      const element = last?.element ?? create(shape);
      if (!last) this.group.add(element);
      if (element.z2 !== ++z2) element.attr({ z: this.z, z2 });
      if (dequal(last?.shape, shape)) continue;
      reshape(element, shape, tween && last !== undefined);
      if (tween) play(element, shape);
      this.drawn.set(name, { element, shape });
    }
  }
}

/** A chart's series lie between these depths. */
export const depths = { fills: 1, notes: 1000 };

export class Drawing {
  private fills = new Sheet(depths.fills);
  private notes = new Sheet(depths.notes);
  private clip = new graphic.Rect();

  constructor(private chart: EChartsType) {
    this.fills.group.setClipPath(this.clip);
    for (const { group } of [this.fills, this.notes]) chart.getZr().add(group);
  }

  draw({ grid: [margins], xAxis: [xAxis], yAxis: [yAxis], fills, notes }: FromGo, tween: boolean): void {
    const [x, y] = [Number(margins.left), Number(margins.top)];
    const [width, height] = [
      this.chart.getWidth() - x - Number(margins.right),
      this.chart.getHeight() - y - Number(margins.bottom),
    ];
    const [across, up] = [width / (xAxis.max - xAxis.min), height / (yAxis.max - yAxis.min)];
    const toPixels = (point: Point): Point => [
      rounded(x + (point[0] - xAxis.min) * across),
      rounded(y + (yAxis.max - point[1]) * up),
    ];
    const placed = (marks: Mark[]) => shapesOf(marks.map((mark) => ({ ...mark, points: mark.points.map(toPixels) })));
    this.clip.setShape({ x: x - 1, y: y - 1, width: width + 2, height: height + 2 }); // A line along an edge stays whole.
    this.fills.draw(placed(fills), tween);
    this.notes.draw(placed(notes), tween);
  }
}
