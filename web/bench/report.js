// Summaries of repeated measurements, and Markdown tables of them.

export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
export const median = (values) => quantile(values, 0.5);

const shown = (cell) =>
  typeof cell !== "number" ? cell : Number.isNaN(cell) ? "–" : Math.abs(cell) < 100 ? cell.toPrecision(3) : cell.toFixed(0);

export function table(heads, rows) {
  for (const row of [heads, heads.map(() => "---"), ...rows]) console.log(`| ${row.map(shown).join(" | ")} |`);
  console.log();
}
