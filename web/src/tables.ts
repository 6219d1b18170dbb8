// The dialog that shows each chart's data as tables. Nothing is built until the reader asks for it.
import type { ChartHost } from "./charts";
import { fill } from "./labels";
import { type Series, seriesOf } from "./series";

/** A chart's first table starts unfolded if it has no more rows than this, or is the only one. */
const short = 12;

const say = (key: string, ...args: string[]) => fill(marginaliaLabels[`data.${key}`], ...args);

function make<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, ...children: (Node | string)[]) {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

const copyOf = (element: Element) => [...element.cloneNode(true).childNodes];

/** A series takes its name from the chart's title, or else from a label beside it, or else from its role. */
function nameOf({ role, notes }: Series, title: Element | null): (Node | string)[] {
  const named = role && title?.querySelector(`:scope > .role-${role}`);
  if (named) return [": ", ...copyOf(named)];
  const topic = /^topic(\d+)/.exec(role)?.[1];
  const meaning = topic ? say("role.topic", String(Number(topic) + 1)) : say(`role.${role}`);
  const words = [meaning, ...(role && notes.length <= 2 ? notes : [])].filter(Boolean);
  return words.length > 0 ? [": ", words.join(" · ")] : [];
}

function table({ head, rows }: Series): HTMLElement {
  const headings = head.map((text) => Object.assign(make("th", text), { scope: "col" }));
  const body = make("tbody");
  for (const row of rows) body.append(make("tr", ...row.map((text) => make("td", text))));
  return make("table", make("thead", make("tr", ...headings)), body);
}

function section(chart: ChartHost, index: number): HTMLElement {
  const title = chart.closest(".panel")?.querySelector(".panel-title") ?? null;
  const folds = seriesOf(chart.option, say).map((series, i, all) => {
    const count = make("small", ` (${say("rows", String(series.rows.length))})`);
    const fold = make("details", make("summary", say(`kind.${series.kind}`), ...nameOf(series, title), count));
    const build = () => fold.querySelector("table") ?? fold.append(table(series));
    fold.open = all.length === 1 || (i === 0 && series.rows.length <= short);
    if (fold.open) build();
    fold.addEventListener("toggle", build);
    return fold;
  });
  return make("section", make("h3", ...(title ? copyOf(title) : [say("chart", String(index + 1))])), ...folds);
}

function show(charts: ChartHost[]): void {
  const close = make("button", say("close"));
  const heading = Object.assign(make("h2", say("title")), { id: "tables-title" });
  const dialog = make("dialog", make("header", heading, close), make("p", say("note")), ...charts.map(section));
  dialog.id = "tables";
  dialog.setAttribute("aria-labelledby", heading.id);
  close.addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.appendChild(dialog).showModal();
}

/** A button shows the charts of its block in the lab, or else those of its stage. */
export function enableTables(): void {
  document.addEventListener("click", ({ target }) => {
    const holder = (target as Element).closest?.("[data-tables]")?.closest(".block, .stage");
    if (holder) show([...holder.querySelectorAll<ChartHost>("chart-host")]);
  });
}
