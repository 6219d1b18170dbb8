// Reads the live figure.
import { drawnCharts } from "./charts.js";

export function reach(tab, step) {
  const there = (wanted) => document.querySelector(`#stage[data-step="${wanted}"][data-state="ready"]`) !== null;
  return tab.until(`step ${step}`, there, step);
}

/** The words and numbers on show. A chart's own labels are left out, since an engine's text widths decide which fit. */
export async function shown(tab) {
  const charts = await drawnCharts(tab);
  const text = await tab.run(() => {
    const copy = document.getElementById("stage").cloneNode(true);
    for (const chart of copy.querySelectorAll("chart-host")) chart.remove();
    return [...copy.querySelectorAll(".panel, .narration, .notice")].map((part) => part.textContent.replace(/\s+/g, " "));
  });
  return { charts, text };
}
