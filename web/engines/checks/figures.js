// Every figure, on its lesson's page, and the stage's own controls.
import assert from "node:assert/strict";
import { Key } from "selenium-webdriver";
import { reach, shown } from "../stage.js";

// Far enough for any difference in the last bit to send a sampler another way, and short enough for the corpus fits.
const midRun = (steps) => Math.min(Math.ceil(steps / 2), Math.max(15, Math.round(steps / 20)));

function overflowing() {
  const parts = [...document.querySelectorAll("#stage, #stage .panels, #stage .panel")];
  const found = parts.filter((part) => {
    const outer = part.getBoundingClientRect();
    return [...part.children]
      .map((child) => child.getBoundingClientRect())
      .some((inner) => inner.height && Math.max(inner.right - outer.right, inner.bottom - outer.bottom) > 3);
  });
  const names = found.map((part) => part.dataset.area ?? part.className);
  return document.documentElement.scrollWidth > innerWidth ? [...names, "the page"] : names;
}

export async function lesson(tab, address, figures) {
  await tab.open(address);
  const all = await tab.run(() => marginalia.figures());
  const seen = {};
  for (const figure of figures) {
    const step = midRun(all.find(({ id }) => id === figure).steps);
    const result = await tab.run((...args) => marginalia.run(...args), figure, { seed: 7 }, step);
    assert.equal(result.step, step);
    assert.notEqual(Object.keys(result.values).length, 0, `${figure} has no values.`);
    seen[figure] = { ...result, ...(await shown(tab)) };
    const spills = await tab.run(overflowing);
    assert.equal(spills.length, 0, `In ${figure}, these parts overflow: ${spills.join(", ")}`);
    await tab.photograph(`${new URL(address).pathname.split("/").at(-2)} ${figure}`);
  }
  return seen;
}

export async function link(tab, page, more = "") {
  await tab.visit(`${page}#figure=lda-gibbs&seed=42&step=12&topics=6${more}&v=1`);
  await reach(tab, 12);
  await tab.photograph(`link ${page.split("/").at(-1)} ${more}`);
  return shown(tab);
}

export async function controls(tab, page) {
  const press = (action) => tab.click(`#stage [data-action="${action}"]`);
  await tab.open(`${page}#figure=normal-gamma&step=2`);
  await reach(tab, 2);
  const before = await shown(tab);
  await press("step");
  await reach(tab, 3);
  assert.notDeepEqual(await shown(tab), before);
  await press("back");
  await reach(tab, 2);
  assert.deepEqual(await shown(tab), before);

  await press("play");
  await tab.until("play", () => document.querySelector('#stage[data-state="playing"]')?.dataset.step > 3);
  await press("play");
  const paused = await tab.run(() => document.getElementById("stage").dataset.step);
  await tab.driver.sleep(700);
  await reach(tab, paused);
  await press("reset");
  await reach(tab, 0);

  await tab.type("#stage #control-data", Key.CONTROL, "a");
  await tab.type("#stage #control-data", "0, 2", Key.ENTER);
  await tab.until("the typed data in the address", () => location.hash.includes("data=0,2&"));
  const handle = await tab.find("#stage .plot-area.adds .handle");
  await tab.driver
    .actions({ async: true })
    .move({ origin: handle })
    .press()
    .move({ origin: "pointer", x: -40 })
    .release()
    .perform();
  await tab.until("the dragged point in the address", () => /data=-[\d.]+,2&/.test(location.hash));
  await tab.driver.sleep(700); // The address may still hold a point from on the way.
  const dragged = await shown(tab);
  await tab.reload();
  await reach(tab, 0);
  assert.deepEqual(await shown(tab), dragged);
  return before;
}
