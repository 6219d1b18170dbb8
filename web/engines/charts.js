// Whether the charts on a page are really drawn.
import assert from "node:assert/strict";

// Colours are CSS variables in SVG attributes. An engine that did not resolve them would paint black, or nothing.
function survey() {
  return [...document.querySelectorAll("chart-host")].map((host) => {
    const marks = [...host.querySelectorAll("svg :is(path, polyline, polygon, rect, circle)")].filter((mark) => {
      const [box, style] = [mark.getBoundingClientRect(), getComputedStyle(mark)];
      const painted = (kind) => mark.getAttribute(kind)?.startsWith("var(") && !["none", "rgb(0, 0, 0)"].includes(style[kind]);
      return box.width + box.height > 0 && (painted("fill") || painted("stroke"));
    });
    const width = host.querySelector("svg")?.getBoundingClientRect().width ?? 0;
    return { name: host.dataset.chart, drawn: marks.length > 0 && width > 0 && Math.abs(width - host.clientWidth) < 3 };
  });
}

/** Gives the charts' names, once each fills its place with coloured marks. */
export async function drawnCharts(tab) {
  // A chart is fitted to its place in the frame after the one that lays it out.
  await tab.run(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  const charts = await tab.run(survey);
  const blank = charts.filter(({ drawn }) => !drawn).map(({ name }) => name);
  assert.equal(blank.length, 0, `These charts are not drawn: ${blank.join(", ")}`);
  return charts.map(({ name }) => name);
}
