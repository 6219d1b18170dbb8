// One chart. ECharts rebuilds its axes at every update, which takes as long as the data, so they have a layer of their own.
import { Drawing } from "./drawing";
import type { FromGo } from "./given";
import { Layer, type Size } from "./layer";
import { inLayers } from "./option";

export class Plot {
  private axes = new Layer();
  private data = new Layer();
  private drawing?: Drawing;
  readonly canvases = [this.axes.canvas, this.data.canvas];

  begin(given: FromGo, size: Size): void {
    const { axes, data } = inLayers(given, false);
    this.axes.begin(axes, size);
    const chart = this.data.begin(data, size);
    this.drawing ??= new Drawing(chart);
    this.drawing.draw(given, false);
    this.data.flush();
  }

  update(given: FromGo, tween: boolean): void {
    const { axes, data } = inLayers(given, tween);
    this.axes.update(axes);
    this.drawing?.draw(given, tween);
    this.data.update(data);
    this.data.flush();
  }

  end(): void {
    this.axes.end();
    this.data.end();
    this.drawing = undefined;
  }
}
